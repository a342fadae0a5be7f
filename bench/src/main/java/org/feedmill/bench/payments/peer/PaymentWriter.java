package org.feedmill.bench.payments.peer;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.feedmill.bench.peer.NdjsonFile;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;

/** Writes payments as NDJSON. */
final class PaymentWriter extends NdjsonFile<Payment> {
    private static final SerializedString ID = new SerializedString("id");
    private static final SerializedString WAY = new SerializedString("way");
    private static final SerializedString ACCOUNT = new SerializedString("account");
    private static final SerializedString PARTY = new SerializedString("party");
    private static final SerializedString AMOUNT = new SerializedString("amount");
    private static final SerializedString CURRENCY = new SerializedString("currency");
    private static final SerializedString DUE = new SerializedString("due");
    private static final SerializedString PURPOSE = new SerializedString("purpose");
    private static final SerializedString REFERENCE = new SerializedString("reference");

    PaymentWriter(Path file) throws IOException {
        super(file);
    }

    @Override
    protected void writeFields(Payment payment, JsonGenerator json) throws IOException {
        json.writeName(ID);
        json.writeNumber(payment.id());
        json.writeName(WAY);
        json.writeString(payment.way());
        json.writeName(ACCOUNT);
        json.writeString(payment.account());
        json.writeName(PARTY);
        json.writeString(payment.party());
        json.writeName(AMOUNT);
        json.writeNumber(BigDecimal.valueOf(payment.cents(), 2));
        json.writeName(CURRENCY);
        json.writeString(payment.currency());
        json.writeName(DUE);
        json.writeString(payment.due());
        json.writeName(PURPOSE);
        json.writeNumber(payment.purpose());
        json.writeName(REFERENCE);
        json.writeString(payment.reference());
    }
}

package org.feedmill.bench.payments.peer;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.feedmill.bench.peer.NdjsonFile;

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
        json.writeFieldName(ID);
        json.writeNumber(payment.id());
        json.writeFieldName(WAY);
        json.writeString(payment.way());
        json.writeFieldName(ACCOUNT);
        json.writeString(payment.account());
        json.writeFieldName(PARTY);
        json.writeString(payment.party());
        json.writeFieldName(AMOUNT);
        json.writeNumber(BigDecimal.valueOf(payment.cents(), 2));
        json.writeFieldName(CURRENCY);
        json.writeString(payment.currency());
        json.writeFieldName(DUE);
        json.writeString(payment.due());
        json.writeFieldName(PURPOSE);
        json.writeNumber(payment.purpose());
        json.writeFieldName(REFERENCE);
        json.writeString(payment.reference());
    }
}

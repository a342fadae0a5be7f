package org.feedmill.bench.live;

import java.math.BigDecimal;
import tools.jackson.databind.JsonNode;

/** A row of an {@link Upload}, as a target has it. */
public record DeliveredRow(int upload, int position, BigDecimal amount) {
    public static DeliveredRow parse(byte[] json) {
        JsonNode row = Json.parse(json);
        return new DeliveredRow(
                row.required("upload").intValue(),
                row.required("position").intValue(),
                row.required("amount").decimalValue());
    }

    boolean isIntact() {
        return amount.compareTo(Upload.amountAt(upload, position)) == 0;
    }
}

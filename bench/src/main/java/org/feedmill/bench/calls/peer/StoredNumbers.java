package org.feedmill.bench.calls.peer;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Recovers what was typed from the doubles that a workbook stores. */
final class StoredNumbers {
    private static final int SECONDS_IN_DAY = 24 * 60 * 60;

    /** 1970-01-01 in the 1900 date system, which the peers take for granted. */
    private static final int SERIAL_OF_EPOCH = 25_569;

    private StoredNumbers() {}

    static BigDecimal toPrice(BigDecimal stored) {
        return stored.setScale(2, RoundingMode.HALF_EVEN);
    }

    static String toIsoDatetime(String serial) {
        long seconds = Math.round((Double.parseDouble(serial) - SERIAL_OF_EPOCH) * SECONDS_IN_DAY);
        LocalDateTime at = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
        // Cheaper than a DateTimeFormatter, but it leaves out zero seconds.
        return at.getSecond() == 0 ? at + ":00" : at.toString();
    }
}

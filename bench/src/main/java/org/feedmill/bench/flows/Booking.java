package org.feedmill.bench.flows;

import java.math.BigDecimal;
import java.time.LocalDate;

/** One row of the statement. What the three details mean depends on the operation. */
record Booking(
        long id,
        LocalDate booked,
        String way,
        BigDecimal amount,
        String currency,
        BigDecimal rate,
        String operation,
        String detail1,
        String detail2,
        int detail3) {}

package org.feedmill.bench.flows;

import static java.math.RoundingMode.HALF_UP;
import static java.util.Map.entry;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What each template must make of a booking, worked out without Feedmill. */
final class ExpectedRecords {
    private static final BigDecimal FEE_SHARE = new BigDecimal("0.0125");
    private static final BigDecimal FLAT_FEE = new BigDecimal("0.20");

    private ExpectedRecords() {}

    static List<Map.Entry<String, ?>> plain(Booking booking) {
        return List.of(
                entry("id", booking.id()),
                entry("booked", booking.booked()),
                entry("way", booking.way()),
                entry("amount", booking.amount()),
                entry("currency", booking.currency()),
                entry("rate", booking.rate()),
                entry("operation", booking.operation()),
                entry("detail1", booking.detail1()),
                entry("detail2", booking.detail2()),
                entry("detail3", booking.detail3()));
    }

    static List<Map.Entry<String, ?>> withFlows(Booking booking) {
        BigDecimal signed = booking.way().equals("D") ? booking.amount().negate() : booking.amount();
        return List.of(
                entry("id", booking.id()),
                entry("booked", booking.booked()),
                entry("amount", signed),
                entry("currency", booking.currency()),
                entry("rate", booking.rate()),
                entry("operation", booking.operation()),
                entry("fee", booking.amount().multiply(FEE_SHARE).add(FLAT_FEE).setScale(2, HALF_UP)),
                entry("euros", signed.divide(booking.rate(), 2, HALF_UP)),
                entry(
                        "description",
                        booking.detail1().toUpperCase(Locale.ROOT) + " / "
                                + booking.detail2().substring(0, 12)),
                entry("period", booking.booked().withDayOfMonth(1)));
    }
}

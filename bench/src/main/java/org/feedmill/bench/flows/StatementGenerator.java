package org.feedmill.bench.flows;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.feedmill.bench.Companies;
import org.feedmill.bench.Dice;

/** Makes a year's bank statement, the same each time. Every row is good, and its operation is drawn at random. */
final class StatementGenerator {
    /** Part of the cached file's path: raise it whenever the output changes. */
    static final int VERSION = 1;

    private static final String HEADER = "id,booked,way,amount,currency,rate,operation,detail1,detail2,detail3";
    private static final LocalDate YEAR_START = LocalDate.of(2024, 1, 1);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("dd.MM.uuuu", Locale.ROOT);
    private static final List<String> OPERATIONS = Dice.words("CARD CARD CARD TRANSFER TRANSFER CASH");
    private static final List<String> DOCUMENTS = Dice.words("invoice order contract refund licence");

    /** The rate is what a euro buys, in ten-thousandths. */
    private record Currency(String code, int lowestRate) {}

    private static final List<Currency> CURRENCIES = List.of(
            new Currency("USD", 10_500),
            new Currency("GBP", 8_300),
            new Currency("PLN", 42_500),
            new Currency("CZK", 247_000));

    private final Dice dice = new Dice(20240101);
    private long nextId = 52_000_000_001L;

    void write(int rows, Writer out) throws IOException {
        out.append(HEADER).append('\n');
        for (int row = 0; row < rows; row++) {
            out.append(line(next())).append('\n');
        }
    }

    Booking next() {
        return switch (dice.pick(OPERATIONS)) {
            case "TRANSFER" ->
                booking(
                        "TRANSFER",
                        dice.pick(DOCUMENTS) + " " + (1_000_000 + dice.nextInt(9_000_000)),
                        dice.nextInt(4));
            case "CARD" -> booking("CARD", "0000-00**-****-" + fourDigits(), fourDigits());
            default -> booking("CASH", "ATM-" + fourDigits() + "-" + fourDigits(), 1 + dice.nextInt(20));
        };
    }

    private Booking booking(String operation, String reference, int number) {
        Currency currency = CURRENCIES.get(dice.nextInt(CURRENCIES.size()));
        return new Booking(
                nextId++,
                YEAR_START.plusDays(dice.nextInt(YEAR_START.lengthOfYear())),
                dice.oneIn(4) ? "C" : "D",
                BigDecimal.valueOf(1L + dice.nextInt(dice.oneIn(20) ? 5_000_000 : 50_000), 2),
                currency.code(),
                BigDecimal.valueOf((long) currency.lowestRate() + dice.nextInt(currency.lowestRate() / 20), 4),
                operation,
                Companies.pick(dice),
                reference,
                number);
    }

    private int fourDigits() {
        return 1000 + dice.nextInt(9000);
    }

    private static String line(Booking booking) {
        return String.join(
                ",",
                Long.toString(booking.id()),
                DATE.format(booking.booked()),
                booking.way(),
                booking.amount().toPlainString(),
                booking.currency(),
                booking.rate().toPlainString(),
                booking.operation(),
                booking.detail1(),
                booking.detail2(),
                Integer.toString(booking.detail3()));
    }
}

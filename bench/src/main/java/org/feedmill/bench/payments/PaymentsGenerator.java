package org.feedmill.bench.payments;

import java.io.IOException;
import java.io.Writer;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.feedmill.bench.Companies;
import org.feedmill.bench.Dice;

/** Writes lines of 100 characters: a header, batches of about 500 payments with their totals, and a trailer. */
final class PaymentsGenerator {
    /** Part of the cached file's path: raise it whenever the output changes. */
    static final int VERSION = 1;

    /** A header and a trailer, around the file and around each batch. */
    private static final int FRAME_LINES = 2;

    private static final int MIN_BATCH_LINES = FRAME_LINES + 1;
    static final int MIN_LINES = FRAME_LINES + MIN_BATCH_LINES;

    private static final int WIDTH = 100;
    private static final LocalDate CREATED = LocalDate.of(2024, 2, 1);
    private static final List<String> CURRENCIES = Dice.words("EUR EUR EUR USD GBP PLN CHF");
    private static final List<String> DOCUMENTS = Dice.words("invoice order contract refund rent licence");

    private record Totals(long payments, long debits, long credits) {
        static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(Totals other) {
            return new Totals(payments + other.payments, debits + other.debits, credits + other.credits);
        }
    }

    private final Dice dice = new Dice(20240201);
    private final Writer out;
    private long nextId = 1;
    private long centsOffTheBooks;

    private PaymentsGenerator(Writer out, long centsOffTheBooks) {
        this.out = out;
        this.centsOffTheBooks = centsOffTheBooks;
    }

    static void write(int lines, Writer out) throws IOException {
        new PaymentsGenerator(out, 0).writeFile(lines);
    }

    /** The same file, but its first payment is a cent more than the totals say. */
    static void writeWithOneAmountChanged(int lines, Writer out) throws IOException {
        new PaymentsGenerator(out, 1).writeFile(lines);
    }

    private void writeFile(int lines) throws IOException {
        writeLine("H" + date(CREATED) + "Example Clearing House");
        Totals totals = Totals.NONE;
        int batches = 0;
        int linesLeft = lines - FRAME_LINES;
        while (linesLeft > 0) {
            int wanted = MIN_BATCH_LINES + dice.nextInt(1000);
            int batchLines = linesLeft - wanted < MIN_BATCH_LINES ? linesLeft : wanted;
            batches++;
            totals = totals.plus(writeBatch(batches, batchLines - FRAME_LINES));
            linesLeft -= batchLines;
        }
        writeTrailer("Z", batches, totals);
    }

    private Totals writeBatch(int number, int payments) throws IOException {
        writeLine("B" + digits(number, 7) + Companies.pick(dice));
        Totals totals = Totals.NONE;
        for (int i = 0; i < payments; i++) {
            totals = totals.plus(writePayment());
        }
        writeTrailer("T", number, totals);
        return totals;
    }

    private Totals writePayment() throws IOException {
        boolean debit = dice.oneIn(3);
        long cents = 1L + dice.nextInt(dice.oneIn(20) ? 50_000_000 : 200_000);
        writeLine("D"
                + digits(nextId++, 11)
                + (debit ? "D" : "C")
                + text("XX00TEST" + digits(dice.nextInt(1_000_000_000), 10), 18)
                + text(Companies.pick(dice), 24)
                + digits(cents + centsOffTheBooks, 11)
                + dice.pick(CURRENCIES)
                + date(CREATED.plusDays(dice.nextInt(90)))
                + digits(dice.nextInt(1000), 3)
                + (dice.oneIn(5) ? "" : dice.pick(DOCUMENTS) + " " + dice.nextInt(100_000_000)));
        centsOffTheBooks = 0;
        return debit ? new Totals(1, cents, 0) : new Totals(1, 0, cents);
    }

    private void writeTrailer(String kind, int number, Totals totals) throws IOException {
        writeLine(kind
                + digits(number, 7)
                + digits(totals.payments(), 10)
                + digits(totals.debits(), 18)
                + digits(totals.credits(), 18));
    }

    private void writeLine(String fields) throws IOException {
        out.append(text(fields, WIDTH)).append('\n');
    }

    private static String text(String value, int width) {
        return value + " ".repeat(width - value.length());
    }

    private static String digits(long value, int width) {
        String digits = Long.toString(value);
        return "0".repeat(width - digits.length()) + digits;
    }

    private static String date(LocalDate date) {
        return DateTimeFormatter.BASIC_ISO_DATE.format(date);
    }
}

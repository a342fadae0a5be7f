package org.feedmill.bench.payments.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.fixed.FixedWidthFields;
import com.univocity.parsers.fixed.FixedWidthParser;
import com.univocity.parsers.fixed.FixedWidthParserSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.bench.peer.HandParsedDates;

/** uniVocity's plain rows, with no beans or conversions, and Jackson. The order of records is not checked. */
public final class UnivocityPeer {
    private UnivocityPeer() {}

    public static void main(String[] args) throws IOException {
        FixedWidthParser parser = new FixedWidthParser(settings());
        parser.beginParsing(new File(args[0]), UTF_8);
        try (PaymentWriter payments = new PaymentWriter(Path.of(args[1]))) {
            ControlTotals file = new ControlTotals();
            ControlTotals batch = new ControlTotals(0);
            for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
                switch (cells[0].charAt(0)) {
                    case 'D' -> {
                        Payment payment = payment(cells);
                        batch.add(payment);
                        payments.write(payment);
                    }
                    case 'B' -> batch = new ControlTotals(Long.parseLong(cells[1]));
                    case 'T' -> {
                        batch.check(trailer(cells));
                        file.add(batch);
                    }
                    case 'Z' -> file.check(trailer(cells));
                    case 'H' -> {}
                    default -> throw new IllegalStateException("Unknown record " + cells[0]);
                }
            }
        } finally {
            parser.stopParsing();
        }
    }

    private static FixedWidthParserSettings settings() {
        FixedWidthParserSettings settings = new FixedWidthParserSettings();
        settings.addFormatForLookahead("D", new FixedWidthFields(1, 11, 1, 18, 24, 11, 3, 8, 3, 20));
        settings.addFormatForLookahead("B", new FixedWidthFields(1, 7, 30));
        settings.addFormatForLookahead("T", new FixedWidthFields(1, 7, 10, 18, 18));
        settings.addFormatForLookahead("Z", new FixedWidthFields(1, 7, 10, 18, 18));
        settings.addFormatForLookahead("H", new FixedWidthFields(1, 8, 30));
        settings.getFormat().setLineSeparator("\n");
        settings.setSkipTrailingCharsUntilNewline(true);
        // Padding is still taken off; these would only look for other white space too.
        settings.trimValues(false);
        return settings;
    }

    private static Payment payment(String[] cells) {
        return new Payment(
                Long.parseLong(cells[1]),
                cells[2],
                cells[3],
                cells[4],
                Long.parseLong(cells[5]),
                cells[6],
                HandParsedDates.toIsoDate(cells[7]),
                Integer.parseInt(cells[8]),
                cells[9]);
    }

    private static Trailer trailer(String[] cells) {
        return new Trailer(
                Long.parseLong(cells[1]), Long.parseLong(cells[2]), Long.parseLong(cells[3]), Long.parseLong(cells[4]));
    }
}

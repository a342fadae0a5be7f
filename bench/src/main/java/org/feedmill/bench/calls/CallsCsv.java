package org.feedmill.bench.calls;

import java.io.IOException;
import java.io.Writer;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes the calls as CSV, about 100 bytes each. */
final class CallsCsv {
    private static final DateTimeFormatter DATETIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private CallsCsv() {}

    static void write(int rows, Writer out) throws IOException {
        CallsGenerator calls = new CallsGenerator();
        out.write(line(CallsGenerator.HEADER));
        for (int row = 0; row < rows; row++) {
            out.write(line(calls.next()));
        }
    }

    private static String line(List<?> cells) {
        StringJoiner line = new StringJoiner(",", "", "\n");
        for (Object cell : cells) {
            line.add(cell instanceof LocalDateTime at ? DATETIME.format(at) : quotedIfNeeded(cell.toString()));
        }
        return line.toString();
    }

    private static String quotedIfNeeded(String text) {
        return text.contains(",") || text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}

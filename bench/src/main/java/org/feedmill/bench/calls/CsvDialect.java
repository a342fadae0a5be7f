package org.feedmill.bench.calls;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A way to spell rows as CSV. */
public record CsvDialect(String separator, char decimalMark, DateTimeFormatter datetime) {
    /** A call takes about 100 bytes. */
    public static final CsvDialect PLAIN = new CsvDialect(",", '.', "uuuu-MM-dd HH:mm:ss");

    public CsvDialect(String separator, char decimalMark, String datetimePattern) {
        this(separator, decimalMark, DateTimeFormatter.ofPattern(datetimePattern, Locale.ROOT));
    }

    public void write(CallsTable table, Writer out) throws IOException {
        out.write(line(table.header()));
        table.forEach(row -> out.write(line(row)));
    }

    private String line(List<?> cells) {
        StringJoiner line = new StringJoiner(separator, "", "\n");
        for (Object cell : cells) {
            line.add(quotedIfNeeded(spell(cell)));
        }
        return line.toString();
    }

    private String spell(Object cell) {
        if (cell instanceof LocalDateTime at) {
            return datetime.format(at);
        }
        return cell instanceof BigDecimal ? cell.toString().replace('.', decimalMark) : cell.toString();
    }

    private String quotedIfNeeded(String text) {
        boolean needed = text.contains(separator) || text.contains("\"") || text.contains("\n");
        return needed ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}

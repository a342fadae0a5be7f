package org.feedmill.bench.calls.peer;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** FastCSV and Jackson, with java.time for datetimes. */
public final class FastCsvPeer {
    private FastCsvPeer() {}

    public static void main(String[] args) throws IOException {
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);
        // Once java.time has accepted the cell, its own text is the cheapest way to the ISO form.
        convert(args, cell -> {
            var _ = LocalDateTime.parse(cell, format);
            return cell.replace(' ', 'T');
        });
    }

    static void convert(String[] args, UnaryOperator<String> toIsoDatetime) throws IOException {
        try (CsvReader<String[]> rows = CsvReader.builder().build(StringArrayHandler.of(), Path.of(args[0]));
                CallWriter calls = new CallWriter(Path.of(args[1]));
                CsvWriter rejects = CsvWriter.builder().build(Path.of(args[2]))) {
            rows.skipLines(1);
            for (String[] cells : rows) {
                Call call = Call.parse(Arrays.asList(cells), toIsoDatetime);
                if (call == null) {
                    rejects.writeRecord(cells);
                } else {
                    calls.write(call);
                }
            }
        }
    }
}

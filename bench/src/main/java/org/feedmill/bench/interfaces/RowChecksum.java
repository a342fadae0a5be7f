package org.feedmill.bench.interfaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.calls.CallsTable;

/** The least that a program can do with rows in Java and still prove that it got every value, of the right class. */
public final class RowChecksum {
    private static final String FILE = "checksum.txt";

    private long rows;
    private long checksum;

    public void add(Iterable<?> values) {
        for (Object value : values) {
            checksum = 31 * checksum + Objects.hashCode(value);
        }
        rows++;
    }

    /** Writes into the working folder, for {@link #read}. */
    public void save(long rejected) throws IOException {
        Files.write(Path.of(FILE), List.of(Long.toString(rows), Long.toHexString(checksum), Long.toString(rejected)));
    }

    static Outcome read(Path folder) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve(FILE));
        return new Outcome(new ValueDigest(Long.parseLong(lines.get(0)), lines.get(1)), Long.parseLong(lines.get(2)));
    }

    static Outcome expectedOf(CallsTable calls) throws IOException {
        RowChecksum sum = new RowChecksum();
        calls.forEachAccepted(row ->
                sum.add(row.stream().map(cell -> cell.equals("") ? null : cell).toList()));
        return new Outcome(new ValueDigest(sum.rows, Long.toHexString(sum.checksum)), calls.rows() - sum.rows);
    }
}

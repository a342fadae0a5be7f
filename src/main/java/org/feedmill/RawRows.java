package org.feedmill;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.engine.Tokenizing;
import org.feedmill.write.StoredRows;

/** What the tokenizer made of a file. It is on disk, and can be read any number of times until its process is closed. */
public final class RawRows {
    private final Workspace workspace;
    private final Path rows;
    private final Path errors;
    private final boolean isComplete;

    RawRows(Workspace workspace, Path rows, Path errors, boolean isComplete) {
        this.workspace = workspace;
        this.rows = rows;
        this.errors = errors;
        this.isComplete = isComplete;
    }

    /** Every record that could be cut into cells, in file order: titles, headers and blank rows too, but no comments. */
    public Stream<RawRow> rows() {
        return workspace.stream(
                () -> new StoredRows(rows, Tokenizing.FIELDS), stored -> stored.next() ? row(stored) : null);
    }

    private static RawRow row(StoredRows stored) {
        List<?> cells = (List<?>) requireNonNull(stored.value(2));
        return new RawRow(
                (String) stored.value(3),
                (Long) requireNonNull(stored.value(0)),
                (String) requireNonNull(stored.value(1)),
                List.of(cells.toArray(String[]::new)));
    }

    /** The records that could not be cut, and last what stopped the reading, if anything did. */
    public Stream<ImportError> errors() {
        return workspace.errors(Optional.of(errors));
    }

    /** False if the row limit left some of the file unread. */
    public boolean isComplete() {
        return isComplete;
    }

    Preview preview() {
        List<Preview.Line> lines =
                rows().map(row -> new Preview.Line(row.line(), row.cells())).toList();
        int width = lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
        List<String> positions =
                IntStream.rangeClosed(1, width).mapToObj(String::valueOf).toList();
        return new Preview(List.of(new Preview.Table("rows", positions, lines)), errors().toList());
    }
}

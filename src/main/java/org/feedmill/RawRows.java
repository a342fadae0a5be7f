package org.feedmill;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.tokenize.StoredRawRows;
import org.jspecify.annotations.Nullable;

/** What the tokenizer made of a file. It is on disk, and can be read any number of times until its process is closed. */
public final class RawRows implements Iterable<RawRow> {
    private final StageRunner runner;
    private final Workspace workspace;
    private final Path rows;
    private final Path errors;
    private final boolean isComplete;
    private final Optional<ImportError> refusal;

    RawRows(StageRunner runner, Path rows, Path errors, boolean isComplete, Optional<ImportError> refusal) {
        this.runner = runner;
        this.workspace = runner.workspace();
        this.rows = rows;
        this.errors = errors;
        this.isComplete = isComplete;
        this.refusal = refusal;
    }

    /** The id that the reports of the later stages have. */
    public String importId() {
        return runner.job().facts().importId();
    }

    /** The file's name, with no folder. */
    public String file() {
        return runner.job().facts().name();
    }

    /** Every record that could be cut into cells, in file order: titles, headers and blank rows too, but no comments. */
    public Stream<RawRow> rows() {
        return workspace.stream(() -> new StoredRawRows(rows), stored -> stored.next() ? stored.row() : null);
    }

    /**
     * The {@link #rows()} of a file that could be read to its end.
     *
     * @throws RefusedFileException for any other, so that a part of it cannot pass for the whole
     */
    public Stream<RawRow> stream() {
        requireNotRefused();
        return rows();
    }

    /** Goes through {@link #stream()}. */
    @Override
    public Iterator<RawRow> iterator() {
        return stream().iterator();
    }

    /** What stopped the reading, if anything did. The later stages refuse the file for it. */
    public Optional<ImportError> refusal() {
        return refusal;
    }

    /**
     * Parses other rows in place of these: some of them, changed or not, with any new ones among them. Each stands where its
     * table and line say, so their order must stay. The input must not have changed.
     *
     * @param given read once; or this very object, to go on with no change
     * @throws FeedmillException of kind {@code SOURCE} if a row has no place in the file
     * @throws RefusedFileException if other rows are given for a file that could not be read to its end
     * @throws IllegalStateException if other rows are given and these were read under a row limit
     */
    public Datasets parse(Iterable<RawRow> given) {
        return goOn(Stage.PARSE, given);
    }

    /** Parses and converts other rows in place of these, as {@link #parse} does. */
    public Datasets convert(Iterable<RawRow> given) {
        return goOn(Stage.CONVERT, given);
    }

    private Datasets goOn(Stage last, Iterable<RawRow> given) {
        if (given == this) {
            return runner.run(last);
        }
        requireNotRefused();
        return runner.runOn(given, last);
    }

    private void requireNotRefused() {
        if (refusal.isPresent()) {
            throw new RefusedFileException(file(), refusal.get().message());
        }
    }

    /** The records that could not be cut, and last what stopped the reading, if anything did. */
    public Stream<ImportError> errors() {
        return workspace.errors(Optional.of(errors));
    }

    /** The verdict on the rows that were read, as far as cutting them goes. */
    public Status status() {
        if (refusal.isPresent()) {
            return Status.REFUSED;
        }
        try (Stream<ImportError> all = errors()) {
            return all.findAny().isPresent() ? Status.PARTIAL : Status.DELIVERED;
        }
    }

    /** False if the row limit left some of the file unread. */
    public boolean isComplete() {
        return isComplete;
    }

    Preview preview() {
        Map<String, List<Preview.Line>> bySheet = new LinkedHashMap<>();
        Function<@Nullable String, List<Preview.Line>> linesOf =
                sheet -> bySheet.computeIfAbsent(Objects.requireNonNullElse(sheet, "rows"), _ -> new ArrayList<>());
        rows().forEach(row -> linesOf.apply(row.table()).add(new Preview.Line(row.line(), row.cells(), "", List.of())));
        List<ImportError> all = errors().toList();
        all.stream()
                .filter(error -> error.code() == ErrorCode.BAD_QUOTE)
                .forEach(error -> linesOf.apply(error.table())
                        .add(new Preview.Line(
                                error.line(),
                                List.of(String.valueOf(error.value())),
                                "",
                                List.of(new Preview.Mark(Preview.Mark.WHOLE_ROW, error)))));
        if (bySheet.isEmpty()) {
            bySheet.put("rows", List.of());
        }
        return new Preview(
                status(),
                bySheet.entrySet().stream()
                        .map(sheet -> table(sheet.getKey(), sheet.getValue()))
                        .toList(),
                all);
    }

    private static Preview.Table table(String name, List<Preview.Line> lines) {
        int width = lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
        return new Preview.Table(
                name,
                IntStream.rangeClosed(1, width).mapToObj(String::valueOf).toList(),
                lines.stream()
                        .sorted(Comparator.comparingLong(Preview.Line::line))
                        .toList());
    }
}

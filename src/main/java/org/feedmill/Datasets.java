package org.feedmill;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.config.Names;
import org.feedmill.convert.Dataset;
import org.feedmill.engine.Outcome;
import org.feedmill.given.MergedRows;
import org.feedmill.template.Plan;
import org.feedmill.value.Field;
import org.feedmill.write.StoredRows;

/**
 * What the parser or the converter made of a file, with the verdict. It is on disk, and can be read any number of times
 * until its process is closed. A refused file has no rows.
 */
public final class Datasets implements Iterable<DatasetRow> {
    private final StageRunner runner;
    private final Stage stage;
    private final Workspace workspace;
    private final Outcome outcome;
    private final Map<String, Dataset> byName = new LinkedHashMap<>();

    Datasets(StageRunner runner, Stage stage, Plan plan, Outcome outcome) {
        this.runner = runner;
        this.stage = stage;
        this.workspace = runner.workspace();
        this.outcome = outcome;
        plan.datasets().forEach(dataset -> byName.put(dataset.name(), dataset));
    }

    /** The verdict, and the fate of every row that was read. */
    public Report report() {
        return outcome.report();
    }

    /** The names of the datasets in their order; after parsing, those of the table or the kinds of record. */
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /**
     * The fields of a dataset in their order.
     *
     * @throws IllegalArgumentException if there is no such dataset
     */
    public Map<String, Type> fields(String dataset) {
        Map<String, Type> types = new LinkedHashMap<>();
        dataset(dataset).fields().forEach(field -> types.put(field.name(), field.declared()));
        return Collections.unmodifiableMap(types);
    }

    /**
     * The accepted rows of a dataset, in file order; none if the file was refused, which its {@link #report()} tells.
     *
     * @throws IllegalArgumentException if there is no such dataset
     */
    public Stream<Row> rows(String dataset) {
        List<Field> fields = dataset(dataset).fields();
        return read(dataset, stored -> new Row(line(stored, fields), stored.values(fields.size())));
    }

    /**
     * The accepted rows of all datasets, in file order.
     *
     * @throws RefusedFileException if the file was refused, so that it cannot pass for an empty one
     */
    public Stream<DatasetRow> stream() {
        requireNotRefused();
        return workspace.stream(this::merged, rows -> rows.next() ? rows.row() : null);
    }

    /** Goes through {@link #stream()}. */
    @Override
    public Iterator<DatasetRow> iterator() {
        return stream().iterator();
    }

    /**
     * Converts other records in place of these parsed ones: some of them, changed or not, in their order. The parser's checks
     * have been made on the file, and are not made again. The input must not have changed.
     *
     * @param given read once; or this very object, to go on with no change
     * @throws FeedmillException of kind {@code SOURCE} if a record is none of these, has lost its parent, or has a value that
     *     its column cannot hold
     * @throws RefusedFileException if other records are given for a refused file
     * @throws IllegalStateException if these have been converted already, or if other records are given and these were read under a row
     *     limit
     */
    public Datasets convert(Iterable<DatasetRow> given) {
        if (stage != Stage.PARSE) {
            throw new IllegalStateException("The rows of " + report().file() + " have been converted already");
        }
        if (given == this) {
            return runner.run(Stage.CONVERT);
        }
        requireNotRefused();
        return runner.convert(given, this::merged, report().sha256());
    }

    private MergedRows merged() throws IOException {
        return new MergedRows(List.copyOf(byName.values()), outcome.datasets());
    }

    private void requireNotRefused() {
        String cause = report().cause();
        if (cause != null) {
            throw new RefusedFileException(report().file(), cause);
        }
    }

    /** The faults of the rejected rows in file order, then the causes of a refusal. */
    public Stream<ImportError> errors() {
        return workspace.errors(outcome.errors());
    }

    /** A file of the rejected rows as they came, if there are any. Copy it to keep it. */
    public Optional<Path> rejects() {
        return outcome.rejects();
    }

    /** False if the row limit left some of the file unread. The verdict is then on the rows read, with no total checked. */
    public boolean isComplete() {
        return outcome.isComplete();
    }

    Preview preview(int rows) {
        return new Preview(
                report().status(),
                byName.values().stream().map(dataset -> table(dataset, rows)).toList(),
                errors().toList());
    }

    private Preview.Table table(Dataset dataset, int rows) {
        List<Field> fields = dataset.fields();
        List<String> names = fields.stream().map(Field::name).toList();
        int ordinal = dataset.storedFields().size() - 1;
        Stream<Map.Entry<Long, Preview.Line>> rejected = outcome.shownRejects().stream()
                .filter(row -> dataset.reference() == null
                        && row.kind().equals(dataset.source().record()))
                .map(row -> Map.entry(row.ordinal(), row.under(names)));
        try (Stream<Map.Entry<Long, Preview.Line>> good = read(
                dataset.name(),
                stored -> Map.entry(
                        stored.number(ordinal),
                        new Preview.Line(
                                line(stored, fields),
                                IntStream.range(0, fields.size())
                                        .mapToObj(stored::shown)
                                        .toList(),
                                stored.json(fields.size()),
                                List.of())))) {
            return new Preview.Table(
                    dataset.name(),
                    names,
                    Stream.concat(good.limit(rows), rejected)
                            .sorted(Map.Entry.comparingByKey())
                            .map(Map.Entry::getValue)
                            .toList());
        }
    }

    private static long line(StoredRows stored, List<Field> fields) {
        return stored.number(fields.size());
    }

    private <T> Stream<T> read(String name, Function<StoredRows, T> element) {
        if (outcome.datasets().isEmpty()) {
            return Stream.empty();
        }
        Path file = outcome.datasets().get(names().indexOf(name));
        return workspace.stream(
                () -> new StoredRows(file, dataset(name).storedFields()),
                stored -> stored.next() ? element.apply(stored) : null);
    }

    private Dataset dataset(String name) {
        Dataset dataset = byName.get(name);
        if (dataset == null) {
            throw new IllegalArgumentException(Names.unknown("dataset", name, byName.keySet()));
        }
        return dataset;
    }
}

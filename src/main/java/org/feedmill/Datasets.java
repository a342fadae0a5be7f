package org.feedmill;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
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
import org.feedmill.template.Plan;
import org.feedmill.value.Field;
import org.feedmill.write.Document;
import org.feedmill.write.StoredRows;
import org.jspecify.annotations.Nullable;

/**
 * What the parser or the converter made of a file, with the verdict. It is on disk, and can be read any number of times
 * until its process is closed. A refused file has no rows.
 */
public final class Datasets {
    private final Workspace workspace;
    private final Outcome outcome;
    private final Map<String, Dataset> byName = new LinkedHashMap<>();

    Datasets(Workspace workspace, Plan plan, Outcome outcome) {
        this.workspace = workspace;
        this.outcome = outcome;
        plan.documents().forEach(document -> byName.put(document.dataset().name(), document.dataset()));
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
     * The accepted rows of a dataset, in file order.
     *
     * @throws IllegalArgumentException if there is no such dataset
     */
    public Stream<Row> rows(String dataset) {
        List<Field> fields = dataset(dataset).fields();
        return read(dataset, stored -> {
            Map<String, @Nullable Object> values = new LinkedHashMap<>(2 * fields.size());
            for (int field = 0; field < fields.size(); field++) {
                values.put(fields.get(field).name(), stored.value(field));
            }
            return new Row(line(stored, fields), Collections.unmodifiableMap(values));
        });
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
                byName.values().stream().map(dataset -> table(dataset, rows)).toList(), errors().toList());
    }

    private Preview.Table table(Dataset dataset, int rows) {
        List<Field> fields = dataset.fields();
        try (Stream<Preview.Line> lines = read(
                dataset.name(),
                stored -> new Preview.Line(
                        line(stored, fields),
                        IntStream.range(0, fields.size())
                                .mapToObj(stored::shown)
                                .toList()))) {
            return new Preview.Table(
                    dataset.name(),
                    fields.stream().map(Field::name).toList(),
                    lines.limit(rows).toList());
        }
    }

    private static long line(StoredRows stored, List<Field> fields) {
        return (Long) requireNonNull(stored.value(fields.size()));
    }

    private <T> Stream<T> read(String name, Function<StoredRows, T> element) {
        if (outcome.datasets().isEmpty()) {
            return Stream.empty();
        }
        Path file = outcome.datasets().get(names().indexOf(name));
        return workspace.stream(
                () -> new StoredRows(file, Document.storedFields(dataset(name))),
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

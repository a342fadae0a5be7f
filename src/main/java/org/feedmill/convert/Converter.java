package org.feedmill.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.parse.FileFacts;
import org.feedmill.spill.StoredRowDecoder;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Occurs;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Field;

/** Reads the {@code converter} section of a template. */
public final class Converter {
    /** A dataset's name becomes part of a file's, beside these. */
    public static final Set<String> RESERVED_NAMES = Set.of("errors", "rejects", "report");

    private final Tree tree;
    private final Set<String> takenNames = new HashSet<>(RESERVED_NAMES);

    private final Tables tables;

    private Converter(Tree tree, Map<String, Dataset> references) {
        this.tree = tree;
        this.tables = new Tables(tree, references);
    }

    /** {@code references} has the rows of each reference file. */
    public static List<Dataset> read(Section template, Tree tree, Map<String, Dataset> references) {
        Converter converter = new Converter(tree, references);
        if (template.has("converter")) {
            return template.get("converter").someItems().stream()
                    .map(converter::dataset)
                    .toList();
        }
        return tree.records().stream()
                .map(kind -> new Dataset(
                        converter.name(template.get("parser").withText(kind.name())),
                        kind,
                        null,
                        Section.empty(),
                        tree,
                        converter.tables))
                .toList();
    }

    private Dataset dataset(Setting item) {
        Section section = item.section("dataset", "from", "where", "model", "rules", "drop");
        String name = name(section.get("dataset"));
        Dataset reference = section.find("from").map(tables::reference).orElse(null);
        return reference == null
                ? new Dataset(name, source(section), null, section, tree, tables)
                : ofReference(name, reference, section);
    }

    private Kind source(Section section) {
        if (!section.has("from") && tree.records().size() > 1) {
            throw section.error("'from' is missing. It names one of " + String.join(", ", tables.names()) + ".");
        }
        return section.find("from").map(tables::kind).orElse(tree.records().get(0));
    }

    /** A reference file's rows have no place among the file's records, so they get a tree of their own. */
    private Dataset ofReference(String name, Dataset reference, Section section) {
        Tree own = new Tree(tree.limits());
        FileFacts.declare(own);
        Kind kind = own.add(own.file(), section.get("from").text(), Kind.Sort.RECORD, Occurs.ANY);
        for (Field field : StoredRowDecoder.inNewSlots(reference.fields(), own.slots())) {
            if (field.held() == Type.LIST) {
                throw section.get("from")
                        .error(
                                "'" + field.name()
                                        + "' is a list, which a dataset cannot take from a reference file. Drop it in that file's template.");
            }
            kind.columns()
                    .put(
                            field.name(),
                            new Variable(
                                    field.name(), field.slot(), reference.reading(field.name(), field), kind, null));
        }
        Dataset dataset = new Dataset(name, kind, reference, section, own, tables);
        if (!own.aggregates(Aggregates.Purpose.RULES).isEmpty()) {
            throw section.error(
                    "a dataset from a reference file has no aggregates. Work them out in that file's own template.");
        }
        return dataset;
    }

    private String name(Setting setting) {
        if (!setting.text().matches("[\\p{L}\\p{N}][\\p{L}\\p{N} _-]*")
                || setting.text().getBytes(UTF_8).length > 64) {
            throw setting.error("'" + setting.text()
                    + "' names a dataset, so it takes letters, digits, spaces, _ and -, in at most 64 bytes.");
        }
        if (!takenNames.add(setting.text().toLowerCase(Locale.ROOT))) {
            throw setting.error("the name '" + setting.text()
                    + "' is taken by another dataset, or by the errors, rejects or report. Choose another.");
        }
        return setting.text();
    }
}

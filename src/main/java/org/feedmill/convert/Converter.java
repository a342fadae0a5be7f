package org.feedmill.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;

/** Reads the {@code converter} section of a template. */
public final class Converter {
    /** A dataset's name becomes part of a file's, beside these. */
    private static final Set<String> RESERVED_NAMES = Set.of("errors", "rejects", "report");

    private final Tree tree;
    private final Set<String> takenNames = new HashSet<>(RESERVED_NAMES);

    private Converter(Tree tree) {
        this.tree = tree;
    }

    public static List<Dataset> read(Section template, Tree tree) {
        Converter converter = new Converter(tree);
        if (template.has("converter")) {
            return template.get("converter").someItems().stream()
                    .map(converter::dataset)
                    .toList();
        }
        return tree.records().stream()
                .map(kind -> new Dataset(
                        converter.name(template.get("parser").withText(kind.name())), kind, Section.empty(), tree))
                .toList();
    }

    private Dataset dataset(Setting item) {
        Section section = item.section("dataset", "from", "where", "model", "rules", "drop");
        return new Dataset(name(section.get("dataset")), source(section), section, tree);
    }

    private Kind source(Section section) {
        Map<String, List<Kind>> byName = tree.kinds().stream().skip(1).collect(Collectors.groupingBy(Kind::name));
        if (!section.has("from")) {
            if (tree.records().size() > 1) {
                throw section.error("'from' is missing. It names one of "
                        + String.join(", ", new TreeSet<>(byName.keySet())) + ".");
            }
            return tree.records().get(0);
        }
        List<Kind> named = section.get("from").choice("table or record", byName);
        if (named.size() > 1) {
            throw section.get("from")
                    .error("several lists or records are named '"
                            + section.get("from").text() + "'. Rename one.");
        }
        return named.get(0);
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

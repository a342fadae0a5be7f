package org.feedmill.convert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.jspecify.annotations.Nullable;

/** What {@code from} and {@code lookup} can name: the file's tables, records and lists, and the reference files. */
final class Tables {
    private final Tree tree;
    private final Map<String, Dataset> references;
    private final Map<Kind, Dataset> ofFile = new HashMap<>();

    Tables(Tree tree, Map<String, Dataset> references) {
        this.tree = tree;
        this.references = references;
    }

    /** The rows that a rule looks in. All rules share one dataset for each table, so that it is kept once. */
    Dataset toLookIn(Setting name) {
        Dataset reference = reference(name);
        return reference != null
                ? reference
                : ofFile.computeIfAbsent(
                        kind(name), kind -> new Dataset(kind.name(), kind, null, Section.empty(), tree, this));
    }

    /** The rows of the reference file that the setting names, if it names one. */
    @Nullable
    Dataset reference(Setting name) {
        return references.get(name.text());
    }

    /** The table, record or list of the file that the setting names. */
    Kind kind(Setting name) {
        List<Kind> named = tree.kinds().stream()
                .skip(1)
                .filter(kind -> kind.name().equals(name.text()))
                .toList();
        if (named.isEmpty()) {
            throw name.error(Names.unknown("table or record", name.text(), names()));
        }
        if (named.size() > 1) {
            throw name.error("several lists or records are named '" + name.text() + "'. Rename one.");
        }
        return named.get(0);
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(references.keySet());
        tree.kinds().stream().skip(1).forEach(kind -> names.add(kind.name()));
        return names;
    }
}

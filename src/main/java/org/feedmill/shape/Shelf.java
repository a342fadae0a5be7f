package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.Strings;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.markup.XmlText;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Variable;
import org.feedmill.value.Field;
import org.feedmill.write.Document;

/**
 * All that a shape could read of a dataset's rows, each at its place, and what it does read. Only that is kept. It changes only
 * while the shape is compiled.
 */
final class Shelf {
    private final Dataset dataset;
    private final List<Field> all = new ArrayList<>();
    private final Map<String, Integer> named = new LinkedHashMap<>();

    /** What tells a record or an item from the others in its parent. */
    private final Map<Kind, Integer> marks = new HashMap<>();

    private final int linePlace;
    private final BitSet used = new BitSet();
    private final BitSet shown = new BitSet();

    Shelf(Dataset dataset) {
        this.dataset = dataset;
        dataset.fields().forEach(field -> named.put(field.name(), add(field)));
        for (Kind kind = dataset.source().parent(); kind.sort() != Kind.Sort.FILE; kind = kind.parent()) {
            for (Variable column : kind.columns().values()) {
                String name = kind.name() + "." + column.name();
                if (column.items() == null && !named.containsKey(name)) {
                    named.put(name, add(column.asField(name)));
                }
            }
        }
        for (Kind kind = dataset.source(); kind.sort() != Kind.Sort.FILE; kind = kind.parent()) {
            marks.put(
                    kind,
                    add(new Field(
                            kind.name(), kind.isList() ? kind.index().slot() : kind.ordinalSlot(), Type.INTEGER)));
        }
        this.linePlace = add(dataset.source().line().asField("line"));
        named.putIfAbsent("line", linePlace);
    }

    private int add(Field field) {
        all.add(field);
        return all.size() - 1;
    }

    Dataset dataset() {
        return dataset;
    }

    String name() {
        return dataset.name();
    }

    /** Whether its rows are the file's, and so can be rejected. */
    boolean isOfFile() {
        return dataset.reference() == null;
    }

    List<Field> all() {
        return all;
    }

    /** The places of its fields, of {@code line}, and of its ancestors' columns by their dotted names. */
    Map<String, Integer> named() {
        return named;
    }

    /** The place of the one value that a setting names, with or without the dataset's name before it. */
    int single(Setting name) {
        String text = named.containsKey(name.text()) ? name.text() : Strings.CS.removeStart(name.text(), name() + ".");
        int place = name.withText(text).choice("field of '" + name() + "'", named);
        if (all.get(place).held() == Type.LIST) {
            throw name.error("'" + text + "' is a list, which cannot be a key. Make a dataset from it.");
        }
        return use(place);
    }

    /** The places of what is equal for all rows inside one record or item of this kind. */
    List<Integer> identityOf(Kind kind) {
        List<Integer> places = new ArrayList<>(kind.isList() ? identityOf(kind.parent()) : List.of());
        places.add(use(requireNonNull(marks.get(kind))));
        return places;
    }

    /** The places of its record's ordinal and line. */
    List<Integer> origin() {
        return List.of(identityOf(dataset.source().record()).getFirst(), use(linePlace));
    }

    int use(int place) {
        used.set(place);
        return place;
    }

    void show(int place) {
        shown.set(place);
    }

    /** Where these stand in a kept row. */
    List<Integer> stored(List<Integer> places) {
        return places.stream().map(place -> used.get(0, place).cardinality()).toList();
    }

    /** Those of some fields, one for each place, that a kept row has up to a place. */
    List<Field> keptOf(List<Field> fields, int end) {
        return used.get(0, end).stream().mapToObj(fields::get).toList();
    }

    Document document(boolean isXml) {
        Document kept = Document.kept(dataset, keptOf(all, all.size()));
        List<Field> texts = shown.stream().mapToObj(all::get).toList();
        return isXml ? kept.checkedBy((row, faults) -> XmlText.guard(texts, row, faults)) : kept;
    }
}

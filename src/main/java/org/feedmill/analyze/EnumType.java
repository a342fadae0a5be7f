package org.feedmill.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Spellings;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** One of a list of values, each with any number of other spellings. */
final class EnumType implements ColumnType, Analyzer {
    private static final int MOST_LISTED = 20;

    private final byte[][] encoded;
    private final Spellings spellings;
    private final Problem unknown;

    private EnumType(List<String> values, Spellings spellings, Set<String> accepted) {
        this.encoded = values.stream().map(value -> value.getBytes(UTF_8)).toArray(byte[][]::new);
        this.spellings = spellings;
        String listed = accepted.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        this.unknown = Problem.badValue(
                "one of " + listed + (accepted.size() > MOST_LISTED ? " and others" : ""),
                "Correct the cell, or add the spelling to the column's values.");
    }

    static ColumnType read(Section column) {
        Setting declared = column.get("values");
        List<String> values = new ArrayList<>();
        Spellings spellings = new Spellings();
        Set<String> accepted = new LinkedHashSet<>();
        for (Setting entry :
                declared.isList() ? declared.items() : declared.openSection().settings()) {
            List<String> forms = new ArrayList<>(List.of(declared.isList() ? entry.text() : entry.key()));
            entry.items().forEach(other -> forms.add(other.textOrEmpty()));
            forms.removeIf(String::isEmpty);
            if (forms.isEmpty() || (!declared.isList() && entry.key().isEmpty())) {
                throw entry.error("a value cannot be empty. An empty cell is null, or the column's default.");
            }
            for (String form : forms) {
                if (!spellings.add(form, values.size())) {
                    throw entry.error("'" + form + "' spells two values. Letter case does not tell them apart.");
                }
            }
            accepted.addAll(forms);
            values.add(forms.get(0));
        }
        if (values.isEmpty()) {
            throw declared.error("'values' needs at least one item.");
        }
        return new EnumType(values, spellings, accepted);
    }

    @Override
    public Type type() {
        return Type.TEXT;
    }

    @Override
    public boolean admits(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int meaning = spellings.find(bytes, 0, bytes.length);
        return meaning != Spellings.NONE && Arrays.equals(bytes, encoded[meaning]);
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return this;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        int meaning = spellings.find(cell.text(), cell.start(), cell.end());
        if (meaning == Spellings.NONE) {
            return unknown;
        }
        into.setText(encoded[meaning], 0, encoded[meaning].length);
        return null;
    }
}

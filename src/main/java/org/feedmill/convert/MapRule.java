package org.feedmill.convert;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Choices;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.analyze.Problem;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/**
 * Looks a value up in a code table. An empty one stays empty, unless the table has the key {@code ""}.
 *
 * @param results the result for the key at each place
 */
record MapRule(
        String name,
        Variable source,
        Choices keys,
        List<Value> results,
        @Nullable Value otherwise,
        Problem noMatch,
        int slot)
        implements Rule {
    private static final int MOST_LISTED = 20;

    static void compile(Section rule, Scope scope) {
        String name = Rules.result(rule);
        Variable source = scope.single(rule.get("from"));
        Collection<Setting> entries = rule.get("map").openSection().settings();
        ColumnType type = ColumnTypes.plain(scope.modelType(name));
        String listed = entries.stream().limit(MOST_LISTED).map(Setting::key).collect(Collectors.joining(", "));
        scope.add(new MapRule(
                name,
                source,
                new Choices(
                        source.column(),
                        entries.stream()
                                .map(entry -> entry.withText(entry.key()))
                                .toList()),
                entries.stream().map(entry -> Rules.literal(entry, type)).toList(),
                rule.find("otherwise")
                        .map(setting -> Rules.literal(setting, type))
                        .orElse(null),
                new Problem(
                        ErrorCode.NO_MATCH,
                        "'" + source.name() + "' to be one of " + listed
                                + (entries.size() > MOST_LISTED ? " and others" : ""),
                        "Correct the cell, add it to the rule's map, or give the rule an 'otherwise'."),
                scope.define(name, type.type(), source).slot()));
    }

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        Value key = row[source.slot()];
        Value result = row[slot];
        return () -> {
            int place = key.isFaulty() ? Choices.NONE : keys.find(key);
            if (place != Choices.NONE) {
                result.set(results.get(place));
            } else if (!key.isPresent()) {
                result.set(key);
            } else if (otherwise != null) {
                result.set(otherwise);
            } else {
                result.setFaulty();
                String found = ValueText.excerpt(source.type(), key);
                faults.add(Faults.LAST, name, found, Stage.CONVERT, noMatch.code(), noMatch.message(found));
            }
        };
    }
}

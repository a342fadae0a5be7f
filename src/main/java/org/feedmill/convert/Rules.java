package org.feedmill.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Value;

/** The table of rules, each known by the key that only it has. */
final class Rules {

    private record Kind(String key, List<String> options, BiFunction<Section, Scope, Optional<Rule>> compiler) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("from", List.of(), Rules::copy),
            new Kind("value", List.of(), Rules::constant),
            new Kind("combine", List.of("zone", "overlap"), CombineRule::compile),
            new Kind("direction", List.of("incoming", "self", "other"), DirectionRule::compile));

    private Rules() {}

    /** Adds the rule's fields to the scope, and gives what it must do for each row, if anything. */
    static Optional<Rule> compile(Setting item, Scope scope) {
        Section rule = item.openSection().allowOnly(keysOf(KINDS));
        List<Kind> named = KINDS.stream().filter(kind -> rule.has(kind.key)).toList();
        if (named.size() != 1) {
            throw item.error("a rule needs 'set' and exactly one of "
                    + KINDS.stream().map(Kind::key).collect(Collectors.joining(", ")) + ".");
        }
        return named.get(0).compiler.apply(rule.allowOnly(keysOf(named)), scope);
    }

    private static List<String> keysOf(List<Kind> kinds) {
        List<String> keys = new ArrayList<>(List.of("set"));
        for (Kind kind : kinds) {
            keys.add(kind.key);
            keys.addAll(kind.options);
        }
        return keys;
    }

    /** The two items of a setting such as {@code [day, clock]}. */
    static List<Setting> pair(Setting setting, String example) {
        if (setting.items().size() != 2) {
            throw setting.error("'" + setting.key() + "' takes two names here, as in " + example + ".");
        }
        return setting.items();
    }

    private static Optional<Rule> copy(Section rule, Scope scope) {
        scope.alias(rule.get("set").text(), scope.get(rule.get("from")));
        return Optional.empty();
    }

    private static Optional<Rule> constant(Section rule, Scope scope) {
        String name = rule.get("set").text();
        ColumnType type = ColumnTypes.plain(scope.modelType(name));
        Setting value = rule.get("value");
        Value constant = value.textOrEmpty().isEmpty() ? new Value() : type.literal(value);
        int slot = scope.define(name, type).index();
        return Optional.of((row, faults) -> row[slot].set(constant));
    }
}

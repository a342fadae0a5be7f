package org.feedmill.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.TextTemplate;
import org.feedmill.spi.RulePlugin;
import org.feedmill.value.Value;

/** The table of rules, each known by the key that only it has. */
final class Rules {
    private record Sort(String key, List<String> options, BiConsumer<Section, Scope> compiler) {}

    private static final List<Sort> BUILT_IN = List.of(
            new Sort("map", List.of("from", "otherwise"), MapRule::compile),
            new Sort("from", List.of(), (rule, scope) -> scope.alias(result(rule), scope.get(rule.get("from")))),
            new Sort("value", List.of(), Rules::constant),
            new Sort("text", List.of(), Rules::text),
            new Sort("expr", List.of(), Rules::expression),
            new Sort("combine", List.of("zone", "overlap"), CombineRule::compile),
            new Sort("direction", List.of("incoming", "self", "other"), DirectionRule::compile),
            new Sort("lookup", List.of("match", "take", "missing"), LookupRule::compile));

    private Rules() {}

    /** Adds the rule's fields to the scope, with what must be done for each row. */
    static void compile(Setting item, Scope scope) {
        Section rule = item.openSection();
        Optional<Sort> builtIn =
                BUILT_IN.stream().filter(sort -> rule.has(sort.key)).findFirst();
        boolean hasOtherKeys =
                rule.settings().stream().anyMatch(setting -> !keysOf(BUILT_IN).contains(setting.key()));
        Map<String, RulePlugin> plugins = hasOtherKeys ? Plugins.of(RulePlugin.class, item) : Map.of();
        for (RulePlugin plugin : plugins.values()) {
            if (rule.has(plugin.name()) && !keysOf(BUILT_IN).contains(plugin.name())) {
                PluginRule.compile(plugin, rule, scope);
                return;
            }
        }
        rule.allowOnly(Stream.concat(keysOf(BUILT_IN).stream(), plugins.keySet().stream())
                .toList());
        if (builtIn.isEmpty()
                || BUILT_IN.stream()
                        .anyMatch(other -> rule.has(other.key)
                                && !keysOf(List.of(builtIn.get())).contains(other.key))) {
            throw item.error("a rule needs 'set' and exactly one of "
                    + BUILT_IN.stream().map(Sort::key).sorted().collect(Collectors.joining(", ")) + ".");
        }
        builtIn.get().compiler.accept(rule.allowOnly(keysOf(List.of(builtIn.get()))), scope);
    }

    private static List<String> keysOf(List<Sort> sorts) {
        List<String> keys = new ArrayList<>(List.of("set"));
        for (Sort sort : sorts) {
            keys.add(sort.key);
            keys.addAll(sort.options);
        }
        return keys;
    }

    /** The items of a setting that takes a name for each of the given meanings. */
    static List<Setting> names(Setting setting, List<String> meanings) {
        if (setting.items().size() != meanings.size()) {
            throw setting.error("'" + setting.key() + "' takes " + meanings.size()
                    + (meanings.size() == 1 ? " name" : " names") + " here, for " + meanings + ".");
        }
        return setting.items();
    }

    /** The field that a rule with one result sets. */
    static String result(Section rule) {
        return results(rule, List.of("the result")).getFirst().text();
    }

    /** The fields that a rule with several results sets. */
    static List<Setting> results(Section rule, List<String> meanings) {
        List<Setting> names = names(rule.get("set"), meanings);
        if (names.stream().map(Setting::text).distinct().count() < names.size()) {
            throw rule.get("set").error("'set' takes different names here.");
        }
        return names;
    }

    /** A value that a rule states, of which an empty one is null. */
    static Value literal(Setting setting, ColumnType type) {
        return setting.textOrEmpty().isEmpty() ? new Value() : type.literal(setting);
    }

    private static void constant(Section rule, Scope scope) {
        String name = result(rule);
        ColumnType type = ColumnTypes.plain(scope.modelType(name));
        scope.compute(
                name,
                Expression.constant(type.type(), literal(rule.get("value"), type)),
                rule.get("value").textOrEmpty());
    }

    private static void text(Section rule, Scope scope) {
        ExpressionText source = scope.source(rule.get("text"));
        scope.compute(result(rule), TextTemplate.compile(source, scope.references()), source.text());
    }

    private static void expression(Section rule, Scope scope) {
        String name = result(rule);
        ExpressionText source = scope.source(rule.get("expr"));
        Expression expression = new Compiler(source, scope.references()).compile();
        scope.compute(
                name,
                expression.type() != null ? expression : Expression.of(scope.modelType(name), expression.binder()),
                source.text());
    }
}

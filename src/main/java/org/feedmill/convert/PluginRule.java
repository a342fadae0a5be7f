package org.feedmill.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.analyze.Problem;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spi.BadValueException;
import org.feedmill.spi.Options;
import org.feedmill.spi.Result;
import org.feedmill.spi.RulePlugin;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A plug-in's rule, between the slots and the JDK's classes. */
record PluginRule(RulePlugin plugin, Options options, List<Field> inputs, List<Result> results, List<Variable> fields)
        implements Rule {

    static void compile(RulePlugin plugin, Section rule, Scope scope) {
        Options options = Plugins.options(plugin, rule, List.of("set", plugin.name()));
        List<Type> types = Plugins.call(plugin, () -> List.copyOf(plugin.inputs(options)));
        List<Result> results = Plugins.call(plugin, () -> List.copyOf(plugin.results(options)));
        Plugins.call(plugin, () -> plugin.create(options));
        List<Setting> named = Rules.names(
                rule.get(plugin.name()), types.stream().map(Type::label).toList());
        Variable[] sources = new Variable[types.size()];
        List<Field> inputs = new ArrayList<>();
        for (int i = 0; i < sources.length; i++) {
            Type type = types.get(i);
            sources[i] =
                    type == Type.DECIMAL ? scope.get(named.get(i), type, Type.INTEGER) : scope.get(named.get(i), type);
            inputs.add(sources[i].asField(sources[i].name()).shownAs(type, null));
        }
        List<Setting> set =
                Rules.results(rule, results.stream().map(Result::name).toList());
        List<Variable> fields = IntStream.range(0, results.size())
                .mapToObj(i -> scope.define(set.get(i).text(), results.get(i).type(), sources))
                .toList();
        scope.add(new PluginRule(plugin, options, inputs, results, fields));
    }

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        RulePlugin.RowRule rule = Plugins.call(plugin, () -> plugin.create(options));
        Value[] into = fields.stream().map(field -> row[field.slot()]).toArray(Value[]::new);
        return () -> {
            Arrays.stream(into).forEach(Value::setFaulty);
            if (inputs.stream().anyMatch(input -> row[input.slot()].holdsFaulty())) {
                return;
            }
            List<@Nullable Object> values = new ArrayList<>();
            inputs.forEach(input -> values.add(JavaValues.of(input, row)));
            try {
                JavaValues.setAll(results, rule.apply(Collections.unmodifiableList(values)), into);
            } catch (BadValueException e) {
                byte[] all = values.stream()
                        .map(value -> Objects.toString(value, ""))
                        .collect(Collectors.joining(", "))
                        .getBytes(UTF_8);
                String found = Utf8.excerpt(all, 0, all.length);
                faults.add(
                        Faults.LAST,
                        fields.get(0).name(),
                        found,
                        Stage.CONVERT,
                        ErrorCode.BAD_VALUE,
                        Problem.badValue(e.expected(), e.advice()).message(found));
            } catch (RuntimeException | LinkageError e) {
                throw Plugins.failure(plugin, faults.line(), e);
            }
        };
    }
}

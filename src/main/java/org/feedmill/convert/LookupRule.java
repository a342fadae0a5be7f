package org.feedmill.convert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.Partition;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.StoredRowDecoder;
import org.feedmill.tree.Variable;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;
import org.feedmill.value.ValueText;

/**
 * Sets fields from the one row of another table whose keys equal this row's.
 *
 * @param found the table's stored fields, in slots of this rule's own
 * @param column what an error blames
 */
record LookupRule(
        String tableName, Join join, List<Variable> probes, List<Field> found, String column, boolean keepsMissing)
        implements Rule {
    static void compile(Section rule, Scope scope) {
        Dataset table = scope.tables().toLookIn(rule.get("lookup"));
        List<Field> found = StoredRowDecoder.inNewSlots(table.storedFields(), scope.slots());
        Map<String, Field> columns = new LinkedHashMap<>();
        found.subList(0, table.fields().size()).forEach(field -> columns.put(field.name(), field));
        String tableName = rule.get("lookup").text();
        String what = "column of '" + tableName + "'";

        List<Integer> keys = new ArrayList<>();
        List<Variable> probes = new ArrayList<>();
        for (Setting pair : rule.get("match").openSection().settings()) {
            Field key = single(pair.withText(pair.key()), what, columns);
            keys.add(found.indexOf(key));
            probes.add(probe(pair, key, tableName, scope));
        }
        if (keys.isEmpty()) {
            throw rule.get("match").error("'match' maps the table's columns to this row's, as in {id: customerId}.");
        }

        List<Setting> taken = rule.find("take").orElse(rule.get("set")).someItems();
        List<Setting> names =
                Rules.results(rule, taken.stream().map(Setting::text).toList());
        Join join = new Join(table, keys, scope.slots().next());
        boolean keepsMissing = rule.find("missing")
                .map(it -> it.choice(Map.of("reject", false, "keep", true)))
                .orElse(false);
        scope.add(
                join,
                new LookupRule(tableName, join, probes, found, probes.get(0).name(), keepsMissing));
        for (int i = 0; i < names.size(); i++) {
            Field field = single(taken.get(i), what, columns);
            scope.alias(
                    names.get(i).text(),
                    new Variable(names.get(i).text(), field.slot(), table.reading(field.name(), field), null, null));
        }
    }

    private static Field single(Setting name, String what, Map<String, Field> columns) {
        Field field = name.choice(what, columns);
        if (field.held() == Type.LIST) {
            throw name.error(
                    "'" + name.text() + "' is a list, which a lookup cannot match or take. Look in the list itself.");
        }
        return field;
    }

    private static Variable probe(Setting pair, Field key, String table, Scope scope) {
        Variable probe = scope.single(pair);
        if (!ValueKeys.areAlike(probe.type(), key.held())) {
            throw pair.error("'" + key.name() + "' of '" + table + "' has type "
                    + key.held().label() + ", and '" + pair.text() + "' has type "
                    + probe.type().label() + ", so they could never match. Give both one type.");
        }
        return probe;
    }

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        Value[] results = found.stream().map(field -> row[field.slot()]).toArray(Value[]::new);
        // With no table, as in the check of a single row, the results are unknown.
        return row[join.slot()].attached() instanceof RowStore store
                ? new Search(store, row, results, faults)
                : () -> Arrays.stream(results).forEach(Value::setFaulty);
    }

    private final class Search implements Runnable {
        private final Partition partition;
        private final LongConsumer loader;
        private final Value[] keys;
        private final Type[] types;
        private final Value[] results;
        private final Faults faults;
        private final ByteSink key = new ByteSink();

        Search(RowStore store, Value[] row, Value[] results, Faults faults) {
            this.partition = store.by(join.keys());
            this.loader = store.loader(found, row);
            this.keys = probes.stream().map(probe -> row[probe.slot()]).toArray(Value[]::new);
            this.types = probes.stream().map(Variable::type).toArray(Type[]::new);
            this.results = results;
            this.faults = faults;
        }

        @Override
        public void run() {
            boolean isWhole = true;
            key.resize(0);
            for (int i = 0; i < keys.length; i++) {
                if (keys[i].isFaulty()) {
                    setAll(Value::setFaulty);
                    return;
                }
                isWhole &= keys[i].isPresent();
                ValueKeys.write(types[i], keys[i], key);
            }
            long part = isWhole ? partition.find(key) : KeyIndex.ABSENT;
            if (part == KeyIndex.ABSENT) {
                miss();
                return;
            }
            long start = partition.start(part);
            if (partition.end(part) - start == 1) {
                loader.accept(partition.row(start));
            } else {
                reject(
                        ErrorCode.MANY_MATCHES,
                        "lines " + lineAt(start) + " and " + lineAt(start + 1)
                                + " both have that. Remove one there, or add a column to 'match'.");
            }
        }

        private void miss() {
            if (keepsMissing) {
                setAll(Value::setNull);
            } else {
                reject(
                        ErrorCode.NO_MATCH,
                        (Arrays.stream(keys).allMatch(Value::isPresent)
                                        ? "no accepted row has that"
                                        : "an empty key matches nothing")
                                + ". Correct the key, add the row there, or set 'missing: keep'.");
            }
        }

        private long lineAt(long place) {
            loader.accept(partition.row(place));
            return results[join.table().fields().size()].number();
        }

        private void reject(ErrorCode code, String but) {
            setAll(Value::setFaulty);
            String wanted = IntStream.range(0, keys.length)
                    .mapToObj(i -> found.get(join.keys().get(i)).name() + " '" + shown(i) + "'")
                    .collect(Collectors.joining(" and "));
            faults.add(
                    Faults.LAST,
                    column,
                    keys[0].isPresent() ? shown(0) : null,
                    Stage.CONVERT,
                    code,
                    "Expected one row of '" + tableName + "' with " + wanted + ", but " + but);
        }

        private String shown(int place) {
            return keys[place].isPresent() ? ValueText.excerpt(types[place], keys[place]) : "";
        }

        private void setAll(Consumer<Value> setter) {
            for (Value result : results) {
                setter.accept(result);
            }
        }
    }
}

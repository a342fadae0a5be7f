package org.feedmill.convert;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Expression;
import org.feedmill.spill.RowStore;
import org.feedmill.tree.ItemLoop;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** One result of an import: the rows of one kind of record or item, converted. It is immutable. */
public final class Dataset {
    private static final int EVERY_ROW = -1;

    /** Rules may fail on each of a long list's items, and all of a row's faults wait in memory. */
    private static final int MOST_FAULTS_OF_ITEMS = 1000;

    private final String name;
    private final Kind source;
    private final List<Rule> selection;
    private final int whereSlot;
    private final List<Rule> rules;
    private final List<Field> fields;

    private final Map<String, Variable> variables;
    private final List<Join> joins;
    private final Tree tree;
    private final @Nullable Dataset reference;

    /** An empty section gives the source's columns as they are. */
    Dataset(String name, Kind source, @Nullable Dataset reference, Section section, Tree tree, Tables tables) {
        Optional<Model> model = section.find("model").map(ModelReader::read);
        Scope scope = new Scope(tree, source, model.map(Model::types).orElse(Map.of()), tables);
        this.tree = tree;
        this.reference = reference;
        this.name = name;
        this.source = source;
        this.whereSlot = section.find("where")
                .map(scope::source)
                .map(where -> scope.hidden("where", new Compiler(where, scope.references()).condition(), where.text())
                        .slot())
                .orElse(EVERY_ROW);
        this.selection = scope.takeRules(
                whereSlot == EVERY_ROW ? List.of() : List.of(new Field("where", whereSlot, Type.BOOLEAN)));
        section.items("rules").forEach(rule -> Rules.compile(rule, scope));
        this.fields = model.isPresent() ? ofModel(model.get(), section, scope) : allButDropped(section, scope);
        this.rules = scope.takeRules(fields);
        this.variables = scope.fields();
        this.joins = scope.joins();
    }

    private static List<Field> ofModel(Model model, Section section, Scope scope) {
        for (Setting dropped : section.items("drop")) {
            if (model.members().stream().anyMatch(member -> member.name().equals(dropped.text()))) {
                throw dropped.error("a dataset has every field of its model, so '" + dropped.text()
                        + "' cannot be dropped. List the wanted fields as the model.");
            }
            dropped.choice("column", scope.fields());
        }
        return model.bind(section.get("model"), scope);
    }

    private static List<Field> allButDropped(Section section, Scope scope) {
        Map<String, Variable> kept = new LinkedHashMap<>(scope.fields());
        for (Setting dropped : section.items("drop")) {
            dropped.choice("column", scope.fields());
            kept.remove(dropped.text());
        }
        return kept.entrySet().stream()
                .map(field -> field.getValue().asField(field.getKey()))
                .toList();
    }

    public String name() {
        return name;
    }

    /** The kind of record or item that gives its rows. */
    public Kind source() {
        return source;
    }

    public List<Field> fields() {
        return fields;
    }

    /** Its fields, and then the line and the ordinal of its record. */
    public List<Field> storedFields() {
        return Stream.concat(
                        fields.stream(),
                        Stream.of(
                                source.line().asField("line"),
                                new Field("ordinal", source.record().ordinalSlot(), Type.INTEGER)))
                .toList();
    }

    /** Reads a stored copy of the field of this name, and knows how the template spells its values. */
    public Expression reading(String field, Field copy) {
        Expression value = Expression.slot(copy.held(), copy.slot());
        Variable variable = variables.get(field);
        return variable != null && variable.type() == copy.held()
                ? variable.value().keptIn(copy.slot())
                : value;
    }

    public List<Join> joins() {
        return joins;
    }

    /** Puts the tables that its lookups need into a row's slots, before it is bound to them. */
    public void attach(Map<Dataset, RowStore> tables, Value[] row) {
        for (Join join : joins) {
            RowStore table = tables.get(join.table());
            if (table != null) {
                row[join.slot()].attach(table);
            }
        }
    }

    /** The tree whose slots it has. */
    public Tree tree() {
        return tree;
    }

    /** The rows of a reference file, if those are its source and not the file's. */
    public @Nullable Dataset reference() {
        return reference;
    }

    /** {@code emit} is run for each row of the dataset while that stands in the slots, unless the record has a fault. */
    public Conversion bind(Value[] row, Faults faults, Runnable emit) {
        return new Conversion(row, faults, emit);
    }

    /** The dataset, bound to one thread's slots. */
    public final class Conversion {
        private final Value[] row;
        private final Faults faults;
        private final Runnable emit;
        private final Runnable[] selecting;
        private final Runnable[] converting;
        private final @Nullable ItemLoop items;
        private boolean kept;

        private Conversion(Value[] row, Faults faults, Runnable emit) {
            this.row = row;
            this.faults = faults;
            this.emit = emit;
            this.selecting =
                    selection.stream().map(rule -> rule.bind(row, faults)).toArray(Runnable[]::new);
            this.converting = rules.stream().map(rule -> rule.bind(row, faults)).toArray(Runnable[]::new);
            this.items = source.isList()
                    ? new ItemLoop(row, source.listSlotsBelow(source.record()), this::convertItem)
                    : null;
        }

        /** Converts the record in the slots, or each of its items. It gives false if {@code where} leaves them all out. */
        public boolean convert() {
            kept = whereSlot == EVERY_ROW;
            if (items == null) {
                convertOne();
            } else {
                items.run();
            }
            return kept;
        }

        private void convertItem() {
            if (faults.countInRow() < MOST_FAULTS_OF_ITEMS) {
                int before = faults.all().size();
                convertOne();
                faults.nameItem(before, row[source.index().slot()].number(), source.name());
            }
        }

        private void convertOne() {
            if (whereSlot != EVERY_ROW && !isSelected()) {
                return;
            }
            for (Runnable rule : converting) {
                rule.run();
            }

            if (faults.rowIsSound()) {
                emit.run();
            }
        }

        private boolean isSelected() {
            for (Runnable rule : selecting) {
                rule.run();
            }

            kept |= row[whereSlot].holds();
            return row[whereSlot].holds();
        }
    }
}

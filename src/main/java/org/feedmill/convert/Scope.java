package org.feedmill.convert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Syntax;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Kind;
import org.feedmill.tree.References;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;

/** One dataset while it is compiled: the names that its rules can see, and the rules so far. */
final class Scope {
    private final Tree tree;
    private final References references;
    private final Map<String, Type> modelTypes;
    private final List<Rule> rules = new ArrayList<>();

    /** The source's columns, then the new fields. A field takes the place of the column that it hides. */
    private final Map<String, Variable> fields = new LinkedHashMap<>();

    private final Map<String, Variable> set = new HashMap<>();

    /** The columns that each slot's value comes from. */
    private final Map<Integer, List<String>> origins = new HashMap<>();

    private final Tables tables;
    private final List<Join> joins = new ArrayList<>();

    Scope(Tree tree, Kind source, Map<String, Type> modelTypes, Tables tables) {
        this.tree = tree;
        this.tables = tables;
        this.references = tree.references(source, Aggregates.Purpose.RULES, set);
        this.modelTypes = modelTypes;
        fields.putAll(source.columns());
    }

    /** The column or field that a setting names, which may be a dotted name. */
    Variable get(Setting setting) {
        String text = setting.text();
        int dot = fields.containsKey(text) ? -1 : text.indexOf('.');
        Syntax.Name name = new Syntax.Name(dot < 0 ? null : text.substring(0, dot), text.substring(dot + 1));
        Variable variable = references.find(name);
        if (variable != null) {
            references.noteRead(variable);
            return variable;
        }
        return hidden(text, new Compiler(source(setting), references).compile(name), text);
    }

    /** As {@link #get(Setting)}, for an input that must have one of the given types. */
    Variable get(Setting name, Type... allowed) {
        Variable variable = get(name);
        if (!Arrays.asList(allowed).contains(variable.type())) {
            throw name.error("'" + name.text() + "' has type " + variable.type().label() + ", but '" + name.key()
                    + "' needs type " + Arrays.stream(allowed).map(Type::label).collect(Collectors.joining(" or "))
                    + " there.");
        }
        return variable;
    }

    /** As {@link #get(Setting)}, for an input that must not be a list. */
    Variable single(Setting name) {
        Variable variable = get(name);
        if (variable.type() == Type.LIST) {
            throw name.error("'" + name.text() + "' is a list, but '" + name.key()
                    + "' needs one value. Make a dataset from the list.");
        }
        return variable;
    }

    /** Gives a field a new slot, which hides any earlier one of that name. */
    Variable define(String name, Type type, Variable... inputs) {
        int slot = tree.slots().next();
        if (inputs.length > 0) {
            origins.put(
                    slot,
                    Arrays.stream(inputs)
                            .flatMap(input -> origins(input).stream())
                            .distinct()
                            .toList());
        }
        return alias(name, new Variable(name, slot, Expression.slot(type, slot), null, null));
    }

    /** Adds a rule that sets a field to an expression's value. */
    void compute(String name, Expression expression, String text) {
        alias(name, hidden(name, expression, text));
    }

    /** Adds a rule that puts an expression's value into a slot that no name stands for. */
    Variable hidden(String label, Expression expression, String text) {
        int slot = tree.slots().next();
        add(new ExpressionRule(label, expression, text, slot));
        return new Variable(label, slot, expression.keptIn(slot), null, null);
    }

    /** Makes a field stand for another's slot. No slot is written twice, so a copy costs nothing per row. */
    Variable alias(String name, Variable variable) {
        fields.put(name, variable);
        set.put(name, variable);
        return variable;
    }

    void add(Rule rule) {
        rules.add(rule);
    }

    void add(Join join, Rule rule) {
        joins.add(join);
        add(rule);
    }

    List<Join> joins() {
        return joins;
    }

    Tables tables() {
        return tables;
    }

    Slots slots() {
        return tree.slots();
    }

    /** Gives the rules that have been added since the last call, and then those that guard their results. */
    List<Rule> takeRules(List<Field> results) {
        if (references.readsOtherRecords()) {
            add(requireReadable(results));
        }
        references.takeSoundness().forEach((record, soundness) -> add(requireSound(record, soundness)));
        List<Rule> taken = List.copyOf(rules);
        rules.clear();
        return taken;
    }

    /** A value that is faulty through another record has had no error in this one. */
    private static Rule requireReadable(List<Field> results) {
        return (row, faults) -> {
            Value[] values = results.stream().map(field -> row[field.slot()]).toArray(Value[]::new);
            return () -> {
                for (int i = 0; i < values.length; i++) {
                    if (values[i].holdsFaulty()) {
                        faults.addIfUnexplained(results.get(i).name(), Stage.CONVERT);
                    }
                }
            };
        };
    }

    /** A rejected record must reach no dataset, not through another either. */
    private static Rule requireSound(String record, Expression soundness) {
        return (row, faults) -> {
            Evaluator isSound = soundness.bind(row);
            return () -> {
                Value value = isSound.get();
                if (value.isPresent() && !value.isTrue()) {
                    faults.addIfUnexplained(record, Stage.CONVERT);
                }
            };
        };
    }

    /** The columns that a value comes from, to stand between apostrophes in a message. */
    String origin(Variable variable) {
        return String.join("' and '", origins(variable));
    }

    private List<String> origins(Variable variable) {
        return origins.getOrDefault(variable.slot(), List.of(variable.name()));
    }

    /** The type that the model gives a field, or text. */
    Type modelType(String name) {
        return modelTypes.getOrDefault(name, Type.TEXT);
    }

    Map<String, Variable> fields() {
        return fields;
    }

    References references() {
        return references;
    }

    ExpressionText source(Setting expression) {
        return new ExpressionText(expression, tree.limits());
    }
}

package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.mutable.MutableLong;
import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Syntax;
import org.feedmill.markup.Markup;
import org.feedmill.markup.Tag;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.write.MessageEncoder;
import org.jspecify.annotations.Nullable;

/** Checks a shape's names and types, and makes its steps. */
final class StepCompiler {
    private final Node root;
    private final boolean isXml;
    private final @Nullable Setting key;
    private final List<Level> outermost = new ArrayList<>();

    /** {@code key} names the message key of the outermost items. */
    StepCompiler(Node root, boolean isXml, @Nullable Setting key) {
        this.root = root;
        this.isXml = isXml;
        this.key = key;
    }

    List<Level> outermost() {
        return outermost;
    }

    Step compile(Node node, Place place) {
        return switch (node) {
            case Node.Repeat repeat -> repeat(repeat, place);
            case Node.Condition condition -> condition(condition, place);
            case Node.Parent parent -> parent(parent, place);
            case Node.Leaf(Tag tag, Setting text) -> ifWanted(leaf(tag, Content.compile(text, place, isXml)), place);
            case Node.Literal(Tag tag, Expression value) ->
                ifWanted(leaf(tag, Content.of(value, "", place.words().slots)), place);
            case Node.AllFields(Dataset dataset) -> allFields(dataset, requireNonNull(place.level()));
        };
    }

    /** What stands around the outermost repeats is written only into a whole document. */
    private static boolean isWanted(Place place, Outlet outlet) {
        return outlet.isWhole() || place.level() != null;
    }

    private static Step ifWanted(Step step, Place place) {
        return (run, outlet) -> isWanted(place, outlet) ? step.bind(run, outlet) : Markup.NOTHING;
    }

    private static Step allFields(Dataset dataset, Level rows) {
        List<Field> fields = dataset.fields().stream()
                .map(field -> rows.read(field.name(), true).field())
                .toList();
        return (run, outlet) -> FlatXml.fields(fields, run.row(), outlet.markup);
    }

    private static Step leaf(Tag tag, Content content) {
        return (run, outlet) ->
                Markup.inTurn(List.of(content.computing(run), content.writing(tag, run, outlet.markup)));
    }

    private Step parent(Node.Parent parent, Place place) {
        List<Step> attributes =
                parent.attributes().stream().map(leaf -> compile(leaf, place)).toList();
        if (isXml
                && !parent.equals(root)
                && parent.children().size() == 1
                && parent.children().getFirst() instanceof Node.Leaf text) {
            Content content = Content.compile(text.text(), place, true);
            Step element = around(
                    parent.tag(), attributes, List.of((run, outlet) -> content.writing(Tag.TEXT, run, outlet.markup)));
            return ifWanted(ifPresent(content, element), place);
        }
        List<Step> children =
                parent.children().stream().map(child -> compile(child, place)).toList();
        Step whole = around(parent.tag(), attributes, children);
        return (run, outlet) -> isWanted(place, outlet) ? whole.bind(run, outlet) : bindAll(children, run, outlet);
    }

    private static Step around(Tag tag, List<Step> attributes, List<Step> children) {
        return (run, outlet) -> Markup.inTurn(List.of(
                outlet.markup.opening(tag),
                bindAll(attributes, run, outlet),
                outlet.markup.content(),
                bindAll(children, run, outlet),
                outlet.markup.closing()));
    }

    private static Runnable bindAll(List<Step> steps, Run run, Outlet outlet) {
        List<Runnable> bound = new ArrayList<>();
        steps.forEach(step -> bound.add(step.bind(run, outlet)));
        return Markup.inTurn(bound);
    }

    private static Step ifPresent(Content content, Step element) {
        return (run, outlet) -> {
            Runnable computing = content.computing(run);
            Value value = run.row()[content.field().slot()];
            Runnable writing = element.bind(run, outlet);
            return () -> {
                computing.run();
                if (value.isPresent()) {
                    writing.run();
                }
            };
        };
    }

    private Step condition(Node.Condition condition, Place place) {
        Expression test = place.compiler(condition.test()).compile();
        boolean isBoolean = test.type() == Type.BOOLEAN;
        Step body = compile(condition.body(), place);
        return (run, outlet) -> {
            Evaluator evaluator = run.guarded(test, condition.test().text());
            Runnable writing = body.bind(run, outlet);
            Runnable hiding = hiding(condition, place, run);
            return () -> {
                Value value = evaluator.get();
                if (isBoolean ? value.holds() : value.isPresent()) {
                    writing.run();
                } else {
                    hiding.run();
                }
            };
        };
    }

    /** Refuses a join that is written as a condition, which tests each row for each row around. */
    private static Runnable hiding(Node.Condition condition, Place place, Run run) {
        if (!(place.level() instanceof RowLevel rows)) {
            return Markup.NOTHING;
        }
        Limits limits = place.words().limits;
        long most = (long) limits.compared() * limits.compared();
        MutableLong hidden = new MutableLong();
        return () -> {
            if (hidden.incrementAndGet() > most && run.isManyRounds(hidden.longValue(), rows)) {
                throw limits.hidesTooMany(condition.test().text());
            }
        };
    }

    private Step repeat(Node.Repeat repeat, Place place) {
        Level outer = place.level();
        Level level = new Scopes(place).enter(repeat);
        (outer == null ? outermost : outer.inner).add(level);
        Place inside = place.within(level, repeat.body(), Place.Bare.OWN);
        SortOrder order = repeat.sort() == null ? null : SortOrder.compile(repeat.sort(), inside);
        Field keyField = outer == null ? key(inside) : null;
        Step body = compile(repeat.body(), inside);
        return (run, outlet) -> {
            Runnable writing = body.bind(run, outlet);
            Runnable item = outer == null ? outlet.item(run, keyField, writing) : writing;
            Runnable visit = () -> {
                item.run();
                outlet.afterRow();
            };
            return order != null && level instanceof RowLevel rows
                    ? rows.sortedLoop(run, order.bind(run), visit)
                    : level.loop(run, visit);
        };
    }

    /** The message key as this place has it. */
    @Nullable
    Field key(Place place) {
        if (key == null) {
            return null;
        }
        String text = key.text();
        Syntax.Name name = text.contains(".")
                ? new Syntax.Name(StringUtils.substringBefore(text, "."), StringUtils.substringAfter(text, "."))
                : new Syntax.Name(null, text);
        Operand found = place.find(name);
        if (found == null) {
            throw key.error("the key is a field of each outermost item of the shape: " + place.unknown(name));
        }
        return MessageEncoder.requireKey(found.field(), key);
    }
}

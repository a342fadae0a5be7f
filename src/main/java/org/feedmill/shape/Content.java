package org.feedmill.shape;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Syntax;
import org.feedmill.expression.TextTemplate;
import org.feedmill.markup.Markup;
import org.feedmill.markup.Tag;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;
import org.feedmill.write.ShownText;
import org.jspecify.annotations.Nullable;

/**
 * The value of an attribute, a text or a JSON member.
 *
 * @param computed what must be put into the field's slot first, unless that is a row's own
 */
record Content(Field field, @Nullable Expression computed, String text) {
    static Content of(Expression expression, String text, Slots slots) {
        return new Content(new Field("", slots.next(), expression.typeOrText()), expression, text);
    }

    /** In XML, a field has its model's format. In JSON, a list alone is an array. */
    static Content compile(Setting setting, Place place, boolean isXml) {
        Vocabulary words = place.words();
        ExpressionText source = new ExpressionText(setting, setting.textOrEmpty(), words.limits);
        List<ExpressionText> expressions = new ArrayList<>();
        int count = TextTemplate.pieces(source, piece -> {
                    expressions.add(piece);
                    return Expression.truth(true);
                })
                .size();
        boolean isOneValue = count == 1 && expressions.size() == 1;
        words.isShowing = true;
        try {
            Operand alone = isOneValue ? operand(expressions.getFirst(), place) : null;
            if (alone != null && (!isXml || alone.field().held() != Type.LIST)) {
                return new Content(alone.field(), null, source.text());
            }
            List<Expression> pieces = TextTemplate.pieces(source, piece -> piece(piece, place, isXml));
            return of(count == 1 ? pieces.getFirst() : TextTemplate.join(pieces), source.text(), words.slots);
        } finally {
            words.isShowing = false;
        }
    }

    private static @Nullable Operand operand(ExpressionText source, Place place) {
        Compiler compiler = new Compiler(source, place);
        if (!(compiler.syntax() instanceof Syntax.Name name)) {
            return null;
        }
        place.requireUnshadowed(name, compiler);
        return place.find(name);
    }

    private static Expression piece(ExpressionText source, Place place, boolean isXml) {
        Operand operand = operand(source, place);
        if (operand == null || operand.field().format() == null || !isXml) {
            return new Compiler(source, place).compile();
        }
        return Expression.of(Type.TEXT, row -> {
            ShownText shown = new ShownText(operand.field(), row);
            Value text = new Value();
            return () -> {
                text.setText(shown.get());
                return text;
            };
        });
    }

    /** Brings the value into its slot. */
    Runnable computing(Run run) {
        if (computed == null) {
            return Markup.NOTHING;
        }
        Value slot = run.row()[field.slot()];
        Evaluator evaluator = run.guarded(computed, text);
        if (computed.constant() != null) {
            slot.set(evaluator.get());
            return Markup.NOTHING;
        }
        return () -> slot.set(evaluator.get());
    }

    Runnable writing(Tag tag, Run run, Markup markup) {
        Runnable writer = markup.value(tag, field, run.row());
        return () -> {
            try {
                writer.run();
            } catch (EvaluationFault fault) {
                run.reject(text, fault);
            }
        };
    }
}

package org.feedmill.expression;

import java.time.DateTimeException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.analyze.ShownFormats;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.value.ValueFormat;

/** The functions that read and make text. */
final class TextFunctions {
    static final Map<String, Function<Arguments, Expression>> FUNCTIONS = Map.of(
            "upper", call -> inCase(call, 'a', 'A', text -> text.toUpperCase(Locale.ROOT)),
            "lower", call -> inCase(call, 'A', 'a', text -> text.toLowerCase(Locale.ROOT)),
            "trim", call -> Strict.unary(Type.TEXT, onlyText(call), () -> TextFunctions::trim),
            "length",
                    call -> Strict.unary(
                            Type.INTEGER,
                            onlyText(call),
                            () -> (a, into) -> into.setInteger(Utf8.length(a.bytes(), a.start(), a.end()))),
            "substring", TextFunctions::substring,
            "replace", TextFunctions::replace,
            "matches", TextFunctions::matches,
            "join",
                    call -> join(
                            call.count(2, Arguments.ANY_NUMBER).get(0, Type.TEXT),
                            call.all().subList(1, call.size()),
                            longestJoin(call.compiler().source().limits())),
            "format", TextFunctions::format);

    private static final int LETTERS = 26;

    private TextFunctions() {}

    private static Expression onlyText(Arguments call) {
        return call.count(1, 1).get(0, Type.TEXT);
    }

    private static Expression inCase(Arguments call, char fromA, char toA, UnaryOperator<String> pastAscii) {
        return Strict.unary(Type.TEXT, onlyText(call), () -> {
            ByteSink sink = new ByteSink();
            return (a, into) -> {
                byte[] text = a.bytes();
                int length = a.end() - a.start();
                byte[] out = sink.reserve(0, length);
                for (int i = 0; i < length; i++) {
                    byte b = text[a.start() + i];
                    if (b < 0) {
                        into.setText(pastAscii.apply(a.text()));
                        return;
                    }
                    out[i] = (byte) (b >= fromA && b < fromA + LETTERS ? b - fromA + toA : b);
                }
                into.setText(out, 0, length);
            };
        });
    }

    private static void trim(Value a, Value into) {
        int start = Utf8.trimStart(a.bytes(), a.start(), a.end());
        into.setText(a.bytes(), start, Utf8.trimEnd(a.bytes(), start, a.end()));
    }

    private static Expression substring(Arguments call) {
        Value all = new Value();
        all.setInteger(Integer.MAX_VALUE);
        Expression length = call.count(2, 3).size() == 3 ? call.number(2) : Expression.constant(Type.INTEGER, all);
        return Strict.ternary(
                Type.TEXT, List.of(call.get(0, Type.TEXT), call.number(1), length), (a, from, count, into) -> {
                    int start = Utf8.skip(
                            a.bytes(),
                            a.start(),
                            a.end(),
                            Strict.whole(from, 1, Integer.MAX_VALUE, "the start of the substring") - 1);
                    into.setText(
                            a.bytes(),
                            start,
                            Utf8.skip(
                                    a.bytes(),
                                    start,
                                    a.end(),
                                    Strict.whole(count, 0, Integer.MAX_VALUE, "the length of the substring")));
                });
    }

    private static Expression replace(Arguments call) {
        call.count(3, 3);
        int longest = call.compiler().source().limits().recordSize();
        return Strict.ternary(
                Type.TEXT,
                List.of(call.get(0, Type.TEXT), call.get(1, Type.TEXT), call.get(2, Type.TEXT)),
                (a, old, replacement, into) -> {
                    String text = a.text();
                    long growth = ((long) replacement.end() - replacement.start()) - (old.end() - old.start());
                    if (growth * text.length() > longest
                            && old.start() < old.end()
                            && growth
                                            * Pattern.compile(old.text(), Pattern.LITERAL)
                                                    .matcher(text)
                                                    .results()
                                                    .count()
                                    > longest) {
                        throw new EvaluationFault("the text would grow past limits.recordSize");
                    }
                    into.setText(old.start() == old.end() ? text : text.replace(old.text(), replacement.text()));
                });
    }

    private static Expression matches(Arguments call) {
        ExpressionText source = call.count(2, 2).compiler().source();
        BoundedPattern pattern = new BoundedPattern(
                source.setting().withText(call.literal(1, "pattern")).pattern(), source.limits());
        return Conditions.falseForNull(Strict.binary(
                Type.BOOLEAN,
                call.get(0, Type.TEXT),
                call.compiler().environment().line(),
                (a, line, into) -> into.setBoolean(pattern.match(a.text(), line.number()) != null)));
    }

    /** Room for a whole record and an aggregate's text. Rules that each double a text would soon fill any heap. */
    static long longestJoin(Limits limits) {
        return (long) limits.recordSize() + Math.max(limits.held(), Limits.DEFAULTS.held());
    }

    /** The values that are not null, with the separator between them; null if there are none. */
    static Expression join(Expression separator, List<Expression> values, long longest) {
        Type[] types = values.stream().map(Expression::typeOrText).toArray(Type[]::new);
        return Expression.of(Type.TEXT, row -> {
            Evaluator between = separator.bind(row);
            Evaluator[] all = Expression.bindAll(values, row);
            JoinedText text = new JoinedText();
            Value result = new Value();
            return () -> {
                text.clear();
                long length = 0;
                Value gap = between.get();
                for (int i = 0; i < all.length; i++) {
                    Value value = all[i].get();
                    if (value.isFaulty() || gap.isFaulty()) {
                        return gap.isFaulty() ? gap : value;
                    }
                    if (value.isPresent()) {
                        length += text.add(gap, types[i], value);
                    }
                    if (length > longest) {
                        throw new EvaluationFault(
                                "the text would grow past limits.recordSize and limits.held together");
                    }
                }
                text.show(result);
                return result;
            };
        });
    }

    private static Expression format(Arguments call) {
        ValueFormat format = ShownFormats.read(
                call.count(2, 2).get(0).typeOrText(),
                call.compiler().source().setting().withText(call.literal(1, "pattern")));
        return Strict.unary(Type.TEXT, call.get(0), () -> {
            Function<Value, String> formatter = format.formatter();
            return (a, into) -> {
                try {
                    into.setText(formatter.apply(a));
                } catch (DateTimeException e) {
                    throw new EvaluationFault("the format shows an offset, and the time has none");
                }
            };
        });
    }
}

package org.feedmill.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.config.Setting;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.value.ByteSink;
import org.feedmill.value.ValueKeys;

/** A repeat's {@code sort}: expressions, each of which may be followed by {@code asc} or {@code desc}. */
record SortOrder(List<Criterion> criteria) {
    private static final Pattern DIRECTION = Pattern.compile("(?is)(.*?)(?:\\s+(asc|desc))?");

    private record Criterion(Expression value, String text, boolean descends) {}

    static SortOrder compile(Setting sort, Place place) {
        return new SortOrder(split(sort.text()).stream()
                .map(part -> criterion(sort, part, place))
                .toList());
    }

    /** At the commas that stand in no brackets or apostrophes. */
    private static List<String> split(String text) {
        String outline = Pattern.compile("'(?:\\\\.|[^'\\\\])*+'")
                .matcher(text)
                .replaceAll(literal -> " ".repeat(literal.group().length()));
        List<String> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int at = 0; at <= text.length(); at++) {
            char sign = at < text.length() ? outline.charAt(at) : ',';
            depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
            if (sign == ',' && (depth == 0 || at == text.length())) {
                parts.add(text.substring(start, at).strip());
                start = at + 1;
            }
        }
        return parts;
    }

    private static Criterion criterion(Setting sort, String text, Place place) {
        Matcher parts = DIRECTION.matcher(text);
        if (text.isEmpty() || !parts.matches()) {
            throw sort.expected("fields or expressions, as in \"day, amount desc\"");
        }
        return new Criterion(
                place.compiler(sort.withText(parts.group(1))).compile(),
                parts.group(1),
                "desc".equalsIgnoreCase(parts.group(2)));
    }

    /** Gives the key of the row or group at hand. */
    Supplier<ByteSink> bind(Run run) {
        Criterion[] all = criteria.toArray(Criterion[]::new);
        Evaluator[] values =
                criteria.stream().map(it -> run.guarded(it.value, it.text)).toArray(Evaluator[]::new);
        ByteSink key = new ByteSink();
        return () -> {
            key.resize(0);
            for (int i = 0; i < all.length; i++) {
                if (all[i].descends) {
                    ValueKeys.writeDescending(all[i].value.typeOrText(), values[i].get(), key);
                } else {
                    ValueKeys.write(all[i].value.typeOrText(), values[i].get(), key);
                }
            }
            return key;
        };
    }
}

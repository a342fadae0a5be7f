package org.feedmill.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with expressions in braces, such as <code>{first} {last}</code>. A doubled brace is a brace. */
public final class TextTemplate {
    private static final Pattern PIECE =
            Pattern.compile("(\\{\\{|}}|}|[^{}]++)|\\{((?:'(?:\\\\.|[^'\\\\])*+'|[^{}'])*+)}", Pattern.DOTALL);

    private TextTemplate() {}

    public static Expression compile(ExpressionText source, Environment environment) {
        String text = source.text();
        // With this first piece, a text of nothing but nulls is empty and not null.
        List<Expression> pieces = new ArrayList<>(List.of(Expression.text("")));
        Matcher piece = PIECE.matcher(text);
        for (int at = 0; at < text.length(); at = piece.end()) {
            if (!piece.region(at, text.length()).lookingAt()) {
                throw source.error("a brace or an apostrophe inside braces is not closed. Write {{ for a plain brace.");
            }
            String plain = piece.group(1);
            pieces.add(
                    plain != null
                            ? Expression.text(plain.equals("{{") || plain.equals("}}") ? plain.substring(1) : plain)
                            : new Compiler(
                                            new ExpressionText(source.setting(), piece.group(2), source.limits()),
                                            environment)
                                    .compile());
        }
        return TextFunctions.join(Expression.NULL, pieces);
    }
}

package org.feedmill.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text with expressions in braces, such as <code>{first} {last}</code>. A doubled brace is a brace. */
public final class TextTemplate {
    private static final Pattern PIECE =
            Pattern.compile("(\\{\\{|}}|}|[^{}]++)|\\{((?:'(?:\\\\.|[^'\\\\])*+'|[^{}'])*+)}", Pattern.DOTALL);

    private TextTemplate() {}

    public static Expression compile(ExpressionText source, Environment environment) {
        return join(
                pieces(source, piece -> new Compiler(piece, environment).compile()),
                TextFunctions.longestJoin(source.limits()));
    }

    /** The pieces as one text. Nothing but nulls make an empty one. */
    public static Expression join(List<Expression> pieces) {
        return join(pieces, Long.MAX_VALUE);
    }

    private static Expression join(List<Expression> pieces, long longest) {
        return TextFunctions.join(
                Expression.NULL,
                Stream.concat(Stream.of(Expression.text("")), pieces.stream()).toList(),
                longest);
    }

    /** The plain texts and the expressions, in their order. */
    public static List<Expression> pieces(ExpressionText source, Function<ExpressionText, Expression> compiler) {
        String text = source.text();
        List<Expression> pieces = new ArrayList<>();
        Matcher piece = PIECE.matcher(text);
        for (int at = 0; at < text.length(); at = piece.end()) {
            if (!piece.region(at, text.length()).lookingAt()) {
                throw source.error("a brace or an apostrophe inside braces is not closed. Write {{ for a plain brace.");
            }
            String plain = piece.group(1);
            pieces.add(
                    plain != null
                            ? Expression.text(plain.equals("{{") || plain.equals("}}") ? plain.substring(1) : plain)
                            : compiler.apply(new ExpressionText(source.setting(), piece.group(2), source.limits())));
        }
        return pieces;
    }
}

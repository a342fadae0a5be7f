package org.feedmill.target;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A piece of a SQL statement, in any dialect.
 *
 * @param start its place in the statement's text
 * @param inside the pieces between its brackets, if it is a pair of them
 */
record SqlToken(Sort sort, String text, int start, List<SqlToken> inside) {
    private static final Pattern NEXT = Pattern.compile("""
            (?<blank> \\s++ | --[^\\n]*+ | /\\*.*?\\*/ )
            | (?<parameter> :\\#(?: \\{[^}]++} | [\\p{L}\\p{N}_]++ ) )
            | [eE]'(?: [^'\\\\]++ | \\\\. )*+' | '[^']*+' | (?<tag> \\$\\w*+\\$ ).*?\\k<tag>
            | (?<name> (?:"[^"]*+")++ | `[^`]*+` | \\[[^]:]++] | [\\p{L}\\p{N}_$]++ )
            | .
            """, Pattern.COMMENTS | Pattern.DOTALL);

    enum Sort {
        NAME,
        PARAMETER,
        BRACKETS,
        OTHER
    }

    /** Comments and white space are left out. */
    static List<SqlToken> of(String statement) {
        return upToBracket(NEXT.matcher(statement));
    }

    private static List<SqlToken> upToBracket(Matcher next) {
        List<SqlToken> tokens = new ArrayList<>();
        while (next.find() && !next.group().equals(")")) {
            if (next.group().equals("(")) {
                tokens.add(new SqlToken(Sort.BRACKETS, "(", next.start(), upToBracket(next)));
            } else if (next.group("blank") == null) {
                Sort sort = next.group("parameter") != null
                        ? Sort.PARAMETER
                        : next.group("name") != null ? Sort.NAME : Sort.OTHER;
                tokens.add(new SqlToken(sort, next.group(), next.start(), List.of()));
            }
        }
        return tokens;
    }

    /** Whether it is one of these words or signs, with no quotes around it. */
    boolean is(String... words) {
        return Stream.of(words).anyMatch(text::equalsIgnoreCase);
    }

    /** The parameters in it, in their order. */
    Stream<SqlToken> parameters() {
        return sort == Sort.PARAMETER ? Stream.of(this) : inside.stream().flatMap(SqlToken::parameters);
    }

    static String unquoted(String name) {
        return StringUtils.strip(name, "\"`[]");
    }
}

package org.feedmill.target;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** One statement with Camel's named parameters, as in {@code insert into calls (source) values (:#source)}. */
public final class SqlStatement {
    private final String jdbc;
    private final List<SqlToken> parameters;
    private final SqlDestinations destinations;

    private SqlStatement(String text, List<SqlToken> tokens) {
        this.parameters = tokens.stream().flatMap(SqlToken::parameters).toList();
        this.destinations = new SqlDestinations(tokens);
        StringBuilder marked = new StringBuilder();
        int copied = 0;
        for (SqlToken parameter : parameters) {
            marked.append(text, copied, parameter.start()).append('?');
            copied = parameter.start() + parameter.text().length();
        }
        this.jdbc = marked.append(text, copied, text.length()).toString();
    }

    /**
     * Reads a statement, which may end in a semicolon.
     *
     * @throws IllegalArgumentException if another follows, which some drivers would quietly leave out
     */
    public static SqlStatement parse(String text) {
        List<SqlToken> all = SqlToken.of(text);
        List<SqlToken> first = all.stream().takeWhile(token -> !token.is(";")).toList();
        if (all.stream().skip(first.size()).anyMatch(token -> !token.is(";"))) {
            throw new IllegalArgumentException("several statements");
        }
        return new SqlStatement(
                first.size() < all.size()
                        ? text.substring(0, all.get(first.size()).start())
                        : text,
                first);
    }

    /** With a {@code ?} for each parameter. */
    String jdbc() {
        return jdbc;
    }

    public List<String> parameters() {
        return parameters.stream()
                .map(token -> StringUtils.strip(token.text().substring(2), "{}"))
                .toList();
    }

    /** The first that it writes to; empty if that is not plain to see. */
    public String table() {
        return destinations.firstTable();
    }

    /** Where the parameter at this place is stored as it is, if it is. */
    Optional<SqlDestinations.Destination> destination(int parameter) {
        return destinations.of(parameters.get(parameter));
    }
}

package org.feedmill.target;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the parameters that a statement stores as they are: alone in a row of values, in an inserted select, or after {@code set}. */
final class SqlDestinations {
    private static final String[] ENDS_OF_LISTS = {"from", "where", "on", "when", "returning", "union", "order", "limit"
    };

    /**
     * Where a value is stored.
     *
     * @param table as the statement writes it
     * @param column empty if the statement lists none
     * @param place the value's among those of its row, from 0
     */
    record Destination(String table, String column, int place) {}

    private final Map<SqlToken, Destination> found = new HashMap<>();
    private String firstTable = "";

    SqlDestinations(List<SqlToken> statement) {
        read(statement);
    }

    /** The first that it writes to; empty if there is none to see. */
    String firstTable() {
        return firstTable;
    }

    Optional<Destination> of(SqlToken parameter) {
        return Optional.ofNullable(found.get(parameter));
    }

    private void read(List<SqlToken> tokens) {
        String table = "";
        List<List<SqlToken>> columns = List.of();
        for (int at = 0; at < tokens.size(); at++) {
            SqlToken token = tokens.get(at);
            List<SqlToken> rest = tokens.subList(at + 1, tokens.size());
            if (table.isEmpty() && token.is("into", "update")) {
                table = tableAtStartOf(rest);
                firstTable = firstTable.isEmpty() ? table : firstTable;
            }
            if (token.is("into", "insert")) {
                columns = columnsAtStartOf(rest);
            }
            read(token.inside());
            if (table.isEmpty()) {
                continue;
            }
            if (token.is("set")) {
                readAssignments(table, rest);
            } else {
                readRows(table, columns, tokens.subList(at, tokens.size()));
            }
        }
    }

    private static String tableAtStartOf(List<SqlToken> tokens) {
        // As in: update or ignore t, update only t.
        int at = tokens.isEmpty()
                ? 0
                : tokens.get(0).is("or") ? 2 : tokens.get(0).is("only") ? 1 : 0;
        StringBuilder table = new StringBuilder();
        for (boolean wantsName = true; at < tokens.size(); at++, wantsName = !wantsName) {
            if (wantsName
                    ? tokens.get(at).sort() != SqlToken.Sort.NAME
                    : !tokens.get(at).is(".")) {
                break;
            }
            table.append(tokens.get(at).text());
        }
        return table.toString();
    }

    private static List<List<SqlToken>> columnsAtStartOf(List<SqlToken> tokens) {
        return tokens.stream()
                .filter(token -> token.is("(", "values", "select", "using", "with"))
                .findFirst()
                .filter(token -> !startsRows(token.inside()))
                .map(token -> items(token.inside()))
                .orElse(List.of());
    }

    private static boolean startsRows(List<SqlToken> tokens) {
        return !tokens.isEmpty() && tokens.get(0).is("select");
    }

    private void readRows(String table, List<List<SqlToken>> columns, List<SqlToken> tokens) {
        List<SqlToken> rest = tokens.subList(1, tokens.size());
        if (tokens.get(0).is("values")) {
            items(rest)
                    .forEach(row -> note(
                            table,
                            columns,
                            row.isEmpty() ? List.of() : row.get(0).inside()));
        } else if (startsRows(tokens)) {
            note(
                    table,
                    columns,
                    !rest.isEmpty() && rest.get(0).is("distinct", "all") ? rest.subList(1, rest.size()) : rest);
        }
    }

    private void readAssignments(String table, List<SqlToken> tokens) {
        for (List<SqlToken> item : items(tokens)) {
            if (item.size() > 2 && item.get(item.size() - 2).is("=")) {
                SqlToken column = item.get(item.size() - 3);
                SqlToken value = item.getLast();
                if (item.size() == 3 && column.is("(")) {
                    note(table, items(column.inside()), value.inside());
                } else if (item.size() == 3 || item.get(1).is(".")) {
                    note(table, List.of(List.of(column)), List.of(value));
                }
            }
        }
    }

    private void note(String table, List<List<SqlToken>> columns, List<SqlToken> row) {
        List<List<SqlToken>> values = items(row);
        for (int place = 0; place < values.size(); place++) {
            List<SqlToken> value = values.get(place);
            if (value.size() == 1 || (value.size() == 3 && value.get(1).is("as"))) {
                List<SqlToken> column = place < columns.size() ? columns.get(place) : List.of();
                found.put(
                        value.get(0),
                        new Destination(
                                table,
                                column.isEmpty()
                                        ? ""
                                        : SqlToken.unquoted(column.get(0).text()),
                                place));
            }
        }
    }

    /** The items between the commas of the list that starts here. */
    private static List<List<SqlToken>> items(List<SqlToken> tokens) {
        List<List<SqlToken>> items = new ArrayList<>(List.of(new ArrayList<>()));
        for (SqlToken token : tokens) {
            if (token.is(ENDS_OF_LISTS)) {
                break;
            }
            if (token.is(",")) {
                items.add(new ArrayList<>());
            } else {
                items.getLast().add(token);
            }
        }
        return items;
    }
}

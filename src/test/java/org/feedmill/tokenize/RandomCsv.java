package org.feedmill.tokenize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small, valid CSV file, and every way to damage one of its rows by one separator or one quote. */
record RandomCsv(
        String separator,
        String lineEnd,
        boolean quotesAll,
        boolean endsInLineEnd,
        List<Kind> columns,
        List<List<String>> rows,
        int victim) {

    /** A column's type, with the cells that it reads among those that damage can make. */
    enum Kind {
        TEXT("type: text", "(?s).*"),
        INTEGER("type: integer", "\\d*"),
        DECIMAL("type: decimal", "(\\d+(\\.\\d+)?)?"),
        DATE("type: date, format: yyyy-MM-dd", "(\\d{4}-\\d\\d-\\d\\d)?");

        private final String options;
        private final String readable;

        Kind(String options, String readable) {
            this.options = options;
            this.readable = readable;
        }

        boolean reads(String cell) {
            return Pattern.matches(readable, cell);
        }
    }

    record Damage(String kind, String row) {}

    private static final List<String> FOUND_SEPARATORS = List.of(",", ";", "\t", "|");

    static RandomCsv of(Random random, String separator, boolean quotesAll) {
        String lineEnd = pick(random, "\n", "\r\n", "\r");
        List<Kind> columns = new ArrayList<>(List.of(Kind.TEXT, Kind.TEXT));
        Stream.generate(() -> Kind.values()[random.nextInt(Kind.values().length)])
                .limit(1 + random.nextInt(2))
                .forEach(columns::add);
        Collections.shuffle(columns, random);
        int count = 4 + random.nextInt(2);
        int victim = random.nextInt(count);
        List<List<String>> rows = new ArrayList<>();
        while (rows.size() < count) {
            String lineBreak = rows.size() != victim || random.nextInt(4) == 0 ? pick(random, lineEnd, "\n") : "";
            List<String> row = columns.stream()
                    .map(kind -> cell(random, kind, separator, lineBreak))
                    .toList();
            if (!row.stream().allMatch(String::isBlank)) {
                rows.add(row);
            }
        }
        return new RandomCsv(separator, lineEnd, quotesAll, random.nextInt(4) > 0, columns, rows, victim);
    }

    private static String cell(Random random, Kind kind, String separator, String lineBreak) {
        if (random.nextInt(7) == 0) {
            return "";
        }
        return switch (kind) {
            case TEXT ->
                Stream.generate(() -> pick(random, "a", "b", "ż", " ", "\"", separator, separator, lineBreak))
                        .limit(1 + random.nextInt(4))
                        .collect(Collectors.joining());
            case INTEGER -> String.valueOf(1 + random.nextInt(99));
            case DECIMAL -> (1 + random.nextInt(99)) + ".5" + (1 + random.nextInt(9));
            case DATE -> "2024-03-1" + random.nextInt(10);
        };
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    String template() {
        return (FOUND_SEPARATORS.contains(separator) ? "" : "tokenizer: {cellSeparator: '" + separator + "'}\n")
                + IntStream.range(0, columns.size())
                        .mapToObj(column -> "{name: c" + column + ", " + columns.get(column).options + "}")
                        .collect(Collectors.joining(", ", "parser: {decimalMark: '.', columns: [", "]}"));
    }

    /** The header and the rows above the victim. */
    String above() {
        List<String> header = IntStream.range(0, columns.size())
                .mapToObj(column -> "c" + column)
                .toList();
        return Stream.concat(Stream.of(header), rows.subList(0, victim).stream())
                .map(row -> write(row) + lineEnd)
                .collect(Collectors.joining());
    }

    /** All from the victim's line end on. */
    String below() {
        return rowsBelow().stream().map(row -> lineEnd + write(row)).collect(Collectors.joining())
                + (endsInLineEnd ? lineEnd : "");
    }

    List<List<String>> rowsBelow() {
        return rows.subList(victim + 1, rows.size());
    }

    List<Damage> damages() {
        String row = write(rows.get(victim));
        List<Damage> damages = new ArrayList<>();
        for (int at = 0; at <= row.length(); at++) {
            String left = row.substring(0, at);
            String right = row.substring(at);
            damages.add(new Damage("separator added", left + separator + right));
            damages.add(new Damage("quote added", left + '"' + right));
            if (right.startsWith(separator)) {
                damages.add(new Damage("separator removed", left + right.substring(separator.length())));
            }
            if (right.startsWith("\"")) {
                damages.add(new Damage("quote removed", left + right.substring(1)));
            }
        }
        return damages.stream().distinct().toList();
    }

    boolean isQuoted(String cell) {
        return quotesAll || Stream.of(separator, "\"", "\r", "\n").anyMatch(cell::contains);
    }

    private String write(List<String> row) {
        return row.stream()
                .map(cell -> isQuoted(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                .collect(Collectors.joining(separator));
    }
}

package org.feedmill.target;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * A statement with Camel's named parameters, as in {@code insert into calls (source) values (:#source)}.
 *
 * @param jdbc with a {@code ?} for each parameter
 * @param table the one that it writes to; empty if that is not plain to see
 * @param columns for each parameter, the column that gets it as it is; empty if there is none
 */
public record SqlStatement(String jdbc, List<String> parameters, String table, List<String> columns) {
    private static final String NAME = "(?:\"[^\"]+\"|[\\p{L}\\p{N}_$]+)";
    private static final Pattern PARAMETER =
            Pattern.compile("'[^']*'|\"[^\"]*\"|--[^\\n]*|/\\*(?s:.*?)\\*/|:#(?:\\{([^}]+)}|([\\p{L}\\p{N}_]+))");
    private static final Pattern TABLE =
            Pattern.compile("(?i)\\b(?:into|update)\\s+(" + NAME + "(?:\\." + NAME + ")*)");
    private static final Pattern VALUES = Pattern.compile("(?i)(?:\\(([^()]*)\\)\\s*)?\\bvalues\\s*\\(");
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?i)(?:\\bset\\s+|,\\s*)(" + NAME + ")\\s*=\\s*\\?\\s*(?=,|$|\\bwhere\\b|\\bwhen\\b)");

    /** Stands for the column at a place in the table, from 1, in a statement that lists none. */
    static final String BY_PLACE = "#";

    public static SqlStatement parse(String text) {
        List<String> parameters = new ArrayList<>();
        StringBuilder jdbc = new StringBuilder();
        // The outline has no comments, and no text that could be taken for syntax.
        StringBuilder outline = new StringBuilder();
        int copied = 0;
        for (MatchResult found : PARAMETER.matcher(text).results().toList()) {
            String name = found.group(1) != null ? found.group(1) : found.group(2);
            jdbc.append(text, copied, found.start()).append(name != null ? "?" : found.group());
            outline.append(text, copied, found.start())
                    .append(name != null ? "?" : found.group().startsWith("\"") ? found.group() : " ");
            if (name != null) {
                parameters.add(name);
            }
            copied = found.end();
        }
        jdbc.append(text, copied, text.length());
        outline.append(text, copied, text.length());
        Matcher table = TABLE.matcher(outline);
        return new SqlStatement(
                jdbc.toString(),
                parameters,
                table.find() ? table.group(1) : "",
                columnsOf(outline.toString(), parameters.size()));
    }

    private static List<String> columnsOf(String outline, int parameters) {
        Map<Integer, String> byPosition = new HashMap<>();
        ASSIGNMENT
                .matcher(outline)
                .results()
                .forEach(set -> byPosition.put(outline.indexOf('?', set.end(1)), set.group(1)));
        Matcher values = VALUES.matcher(outline);
        if (values.find()) {
            List<String> listed = values.group(1) == null
                    ? List.of()
                    : List.of(values.group(1).split(",", -1));
            int depth = 0;
            int item = 0;
            for (int at = values.end(), start = at; at < outline.length() && depth >= 0; at++) {
                char sign = outline.charAt(at);
                depth += sign == '(' ? 1 : sign == ')' ? -1 : 0;
                if (depth < 0 || (depth == 0 && sign == ',')) {
                    if (outline.substring(start, at).strip().equals("?")) {
                        byPosition.put(
                                outline.indexOf('?', start),
                                item < listed.size() ? listed.get(item) : BY_PLACE + (item + 1));
                    }
                    item++;
                    start = at + 1;
                }
            }
        }
        return IntStream.range(0, outline.length())
                .filter(at -> outline.charAt(at) == '?')
                .limit(parameters)
                .mapToObj(
                        at -> StringUtils.strip(byPosition.getOrDefault(at, "").strip(), "\""))
                .toList();
    }
}

package org.feedmill.infer;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** Writes YAML as people write templates: with comments, and a short map on one line. Any text stays text. */
final class YamlText {
    private static final int WIDTH = 120;
    private static final String INDENT = "  ";
    private static final Pattern PLAIN =
            Pattern.compile("\\d+|[\\p{L}_](?:[\\p{L}\\p{M}\\p{N}_ ./()-]*[\\p{L}\\p{M}\\p{N}_.)])?");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");

    private final StringBuilder text = new StringBuilder();
    private String margin = "";

    /** Writes nothing for empty text. */
    void comment(String words) {
        WordUtils.wrap(UNSEEN.matcher(words).replaceAll(" "), WIDTH - margin.length() - 2, "\n", false)
                .lines()
                .forEach(line -> line("# " + line));
    }

    /** A value is text, or a list or map of values. */
    void entry(String key, Object value) {
        line(key + ": " + flow(value));
    }

    void nest(String key, Runnable body) {
        line(key + ":");
        indented(body);
    }

    /** An item that is a map, whose other entries the body writes. */
    void item(String key, Object value, Runnable body) {
        line("- " + key + ": " + flow(value));
        indented(body);
    }

    void item(Object value) {
        String flow = flow(value);
        if (value instanceof Map<?, ?> map && map.values().stream().anyMatch(YamlText::holdsMaps)) {
            Map.Entry<?, ?> first = map.entrySet().iterator().next();
            item(
                    first.getKey().toString(),
                    first.getValue(),
                    () -> map.entrySet().stream().skip(1).forEach(this::block));
        } else {
            line("- " + flow);
        }
    }

    private void block(Map.Entry<?, ?> entry) {
        if (holdsMaps(entry.getValue())) {
            nest(entry.getKey().toString(), () -> ((List<?>) entry.getValue()).forEach(this::item));
        } else {
            entry(entry.getKey().toString(), entry.getValue());
        }
    }

    private static boolean holdsMaps(Object value) {
        return value instanceof List<?> list && list.stream().anyMatch(Map.class::isInstance);
    }

    private void indented(Runnable body) {
        margin += INDENT;
        body.run();
        margin = margin.substring(INDENT.length());
    }

    private void line(String line) {
        text.append(margin).append(line).append('\n');
    }

    private static String flow(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(YamlText::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        String scalar = value.toString();
        // An editor would take the bare word for no value.
        if (PLAIN.matcher(scalar).matches() && !scalar.equalsIgnoreCase("null")) {
            return scalar;
        }
        return UNSEEN.matcher(scalar).find()
                ? '"'
                        + UNSEEN.matcher(scalar.replace("\\", "\\\\").replace("\"", "\\\""))
                                .replaceAll(found -> escape(found.group()))
                        + '"'
                : scalar.matches("(?s).*[\"\\\\].*") ? "'" + scalar.replace("'", "''") + "'" : '"' + scalar + '"';
    }

    private static String escape(String character) {
        return Matcher.quoteReplacement(
                character.equals("\t") ? "\\t" : String.format("\\U%08X", character.codePointAt(0)));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

package org.feedmill.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/** One value in a YAML file. It is the text as written until its reader asks for a type, and it knows its line. */
public final class Setting {
    /**
     * The YAML that a setting stands in.
     *
     * @param named the files that have been read as parts of it
     */
    private record Source(Path file, Set<Path> named, boolean mayNameFiles) {
        Source(Path file, boolean mayNameFiles) {
            this(file, ConcurrentHashMap.newKeySet(), mayNameFiles);
        }
    }

    private final Source source;
    private final String key;
    private final int line;
    private final Node node;

    /** The node in the YAML that it is, or was made from. */
    private final Node written;

    private Setting(Source source, String key, int line, Node node, Node written) {
        this.source = source;
        this.key = key;
        this.line = line;
        this.node = node;
        this.written = written;
    }

    private Setting(Source source, String key, int line, Node node) {
        this(source, key, line, node, node);
    }

    /** The whole of a YAML file. */
    public static Setting read(Path file) {
        return read(new Source(file, true));
    }

    /** The whole of the YAML file that this setting names. */
    public Setting readNamed() {
        return read(new Source(pathOfPart(), source.named, true));
    }

    private static Setting read(Source source) {
        return compose(source, String.valueOf(source.file.getFileName()), Yaml.text(source.file));
    }

    /** YAML that stands in no file. Errors call it by the key, and its paths start from the folder. */
    public static Setting parse(String text, String key, Path folder) {
        return compose(new Source(folder.resolve(key), true), key, text);
    }

    /** As {@link #parse}, where any path is an error. */
    public static Setting parseWithoutFiles(String text, String key) {
        return compose(new Source(Path.of(key), false), key, text);
    }

    /** A value that stands in no YAML, such as an option of an endpoint. Errors say just {@code where}. */
    public static Setting of(String where, String key, String text) {
        return new Setting(new Source(Path.of(where), true), key, 0, new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN));
    }

    private static Setting compose(Source source, String key, String text) {
        Node root = Yaml.compose(source.file, text).orElseThrow(() -> error(source.file, 1, "the file is empty."));
        return new Setting(source, key, lineOf(root), root);
    }

    public String key() {
        return key;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    /** Whether it is a single value with no quotes around it. */
    public boolean isUnquoted() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }

    /** A part of this setting's text that stands so many lines into it. */
    public Setting part(String otherKey, String text, int linesIn) {
        boolean keepsLines = node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
        return new Setting(
                source,
                otherKey,
                keepsLines ? line + linesIn : line,
                new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN),
                written);
    }

    /** The folder that its paths start from. */
    public Path folder() {
        return source.file.resolveSibling("").toAbsolutePath();
    }

    /** Other text at this setting's place, such as its key or a part of its value, to be read as a setting is. */
    public Setting withText(String text) {
        return as(key, text);
    }

    /** As {@link #withText}, where errors call it by another key. */
    public Setting as(String otherKey, String text) {
        return new Setting(source, otherKey, line, new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN), written);
    }

    /** The text as written, which may be empty. */
    public String textOrEmpty() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error("'" + key + "' takes a single value. Put it in quotes if it holds any of : , [ ] { }");
    }

    public String text() {
        String text = textOrEmpty();
        if (text.isEmpty()) {
            throw error("'" + key + "' has no value. Put the value in quotes if it is a sign such as # or a comma.");
        }
        return text;
    }

    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw expected("true or false");
        };
    }

    public int number(int least, int most) {
        long number = text().matches("\\d{1,18}") ? Long.parseLong(text()) : -1;
        if (number < least || number > most) {
            throw expected("a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    /** The choice that this setting names. */
    public <T> T choice(Map<String, T> choices) {
        return choice(key, choices);
    }

    /** The choice that this setting names; {@code kind} says what the choices are. */
    public <T> T choice(String kind, Map<String, T> choices) {
        T choice = choices.get(text());
        if (choice == null) {
            throw error(Names.unknown(kind, text(), choices.keySet()));
        }
        return choice;
    }

    /** A time such as {@code 5s}. */
    public Duration duration() {
        Matcher parts = Pattern.compile("0|(\\d{1,6}) ?(ms|s|m|h)").matcher(text());
        if (!parts.matches()) {
            throw expected("a time such as 500ms, 5s or 2m");
        }
        return parts.group(1) == null
                ? Duration.ZERO
                : Duration.of(
                        Long.parseLong(parts.group(1)),
                        switch (parts.group(2)) {
                            case "ms" -> ChronoUnit.MILLIS;
                            case "s" -> ChronoUnit.SECONDS;
                            case "m" -> ChronoUnit.MINUTES;
                            default -> ChronoUnit.HOURS;
                        });
    }

    public Pattern pattern() {
        try {
            return Pattern.compile(text());
        } catch (PatternSyntaxException e) {
            throw error("'" + key + "' is not a valid regular expression: " + e.getDescription() + ".");
        }
    }

    /** A path that starts from the folder of this setting's file. */
    public Path path() {
        if (!source.mayNameFiles) {
            throw error(
                    "'" + key
                            + "' names a file, and this template may read none. Write its content in place, or save the template and use the command line.");
        }
        try {
            return source.file.resolveSibling(text());
        } catch (InvalidPathException e) {
            throw expected("a path");
        }
    }

    /** As {@link #path()}, for a file that is read now and is as good as a part of this one. */
    public Path pathOfPart() {
        source.named.add(path());
        return path();
    }

    /** Its file, and those that have been read as parts of that. */
    public List<Path> files() {
        return Stream.concat(Stream.of(source.file), source.named.stream().sorted())
                .toList();
    }

    /** The items of a list; a single value is a list of one. */
    public List<Setting> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new Setting(source, key, lineOf(item), item))
                    .toList();
        }
        return List.of(this);
    }

    /** As {@link #items()}, where an empty list would make no sense. */
    public List<Setting> someItems() {
        List<Setting> items = items();
        if (items.isEmpty()) {
            throw error("'" + key + "' needs at least one item.");
        }
        return items;
    }

    /** A map whose keys must be among the given ones. */
    public Section section(String... validKeys) {
        return openSection().allowOnly(List.of(validKeys));
    }

    /** A map whose keys are the user's own, or depend on what it holds. */
    public Section openSection() {
        if (!(node instanceof MappingNode mapping)) {
            throw error("'" + key + "' takes keys with values, as in {key: value}.");
        }
        Map<String, Setting> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            int keyLine = lineOf(tuple.getKeyNode());
            String name = new Setting(source, key, keyLine, tuple.getKeyNode()).textOrEmpty();
            if (entries.put(name, new Setting(source, name, keyLine, tuple.getValueNode())) != null) {
                throw error(source.file, keyLine, "'" + name + "' stands twice. Remove one.");
            }
        }
        return new Section(this::error, entries);
    }

    /** A section with no keys, whose errors have this setting's line. */
    public Section emptySection() {
        return new Section(this::error, Map.of());
    }

    public FeedmillException expected(String wanted) {
        return error("'" + key + "' takes " + wanted + ", not '" + textOrEmpty() + "'.");
    }

    /** An error at this setting's line. */
    public FeedmillException error(String message) {
        return Mistakes.placed(source.file, line, written, message);
    }

    Node node() {
        return node;
    }

    private static FeedmillException error(Path file, int line, String message) {
        return Mistakes.placed(file, line, null, message);
    }

    private static int lineOf(Node node) {
        return Yaml.lineOf(node.getStartMark());
    }
}

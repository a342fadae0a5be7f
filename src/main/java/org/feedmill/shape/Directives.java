package org.feedmill.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;

/** The {@code each}, {@code group}, {@code match}, {@code sort} and {@code if} of one element or object. */
final class Directives {
    private static final int DEEPEST = 200;

    private static final List<String> NAMES = List.of("each", "group", "match", "sort", "if");
    private static final Pattern GROUP = Pattern.compile("(?s)(.+?)\\s+by\\s+(.+)");

    private final String prefix;
    private final Map<String, Setting> given = new HashMap<>();

    /** The prefix is what their names start with in this form of shape. */
    Directives(String prefix) {
        this.prefix = prefix;
    }

    static void requireDepth(int depth, Setting at) {
        if (depth > DEEPEST) {
            throw at.error("the shape is nested more than " + DEEPEST + " deep.");
        }
    }

    /** The advice ends the error for an unknown name. */
    void add(String name, Setting setting, String advice) {
        if (!NAMES.contains(name)) {
            throw setting.error(Names.unknown(
                            "directive",
                            prefix + name,
                            NAMES.stream().map(prefix::concat).toList())
                    + advice);
        }
        given.put(name, setting.withText(setting.text().strip()));
    }

    boolean repeats() {
        return given.containsKey("each") || given.containsKey("group");
    }

    /** The condition is tested for each row or group. */
    Node around(Node body) {
        Setting test = given.get("if");
        Node tested = test == null ? body : new Node.Condition(test, body);
        Setting each = given.get("each");
        Setting group = given.get("group");
        Setting match = given.get("match");
        Setting sort = given.get("sort");
        if (each != null && group != null) {
            throw group.error(
                    prefix + "each and " + prefix + "group cannot stand together. Put the one inside the other.");
        }
        if (each != null) {
            return new Node.Repeat(each, List.of(), match, sort, tested);
        }
        if (group != null) {
            Matcher parts = GROUP.matcher(group.text());
            if (!parts.matches()) {
                throw group.expected("a dataset and its keys, as in \"orders by region, day\"");
            }
            if (parts.group(2).contains("(")) {
                throw group.error(
                        "the keys of a group are fields. Set one to this value in a rule, and group by that.");
            }
            List<Setting> keys = Stream.of(parts.group(2).split(",", -1))
                    .map(key -> group.withText(key.strip()))
                    .toList();
            return new Node.Repeat(group.withText(parts.group(1)), keys, match, sort, tested);
        }
        Setting stray = match != null ? match : sort;
        if (stray != null) {
            throw stray.error("'" + stray.key() + "' needs " + prefix + "each or " + prefix + "group beside it.");
        }
        return tested;
    }
}

package org.feedmill.config;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * Finds all mistakes in a YAML file with a loader that stops at its first. The column, rule or key at fault is cut out, and the
 * rest is loaded again. What fails only for the want of that is not told.
 */
public final class Mistakes {
    private static final int MOST_ROUNDS = 200;
    private static final Set<String> NAMING_KEYS = Set.of("name", "set", "dataset");

    /** The message has the file and the line. The line is 0 if it is not one of this file. */
    public record Mistake(int line, String message) {}

    /** An error that knows where in the YAML it is. */
    private static final class Placed extends FeedmillException {
        final int line;
        final transient @Nullable Node node;

        Placed(int line, @Nullable Node node, String message) {
            super(Kind.TEMPLATE, message);
            this.line = line;
            this.node = node;
        }
    }

    private final Node root;
    private final Set<Node> cutInto = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> lostNames = new HashSet<>();
    private final List<Mistake> found = new ArrayList<>();

    private Mistakes(Node root) {
        this.root = root;
    }

    static FeedmillException placed(Path file, int line, @Nullable Node node, String message) {
        return new Placed(line, node, file + (line > 0 ? ", line " + line : "") + ": " + message);
    }

    /** In the order of their lines. */
    public static List<Mistake> of(Supplier<Setting> reader, Consumer<Setting> loader) {
        Setting whole;
        try {
            whole = reader.get();
        } catch (FeedmillException e) {
            return List.of(new Mistake(e instanceof Placed place ? place.line : 0, String.valueOf(e.getMessage())));
        }
        Mistakes mistakes = new Mistakes(whole.node());
        for (int round = 0; round < MOST_ROUNDS; round++) {
            try {
                loader.accept(whole);
                break;
            } catch (FeedmillException e) {
                if (!mistakes.noteAndCut(e)) {
                    break;
                }
            }
        }
        return mistakes.found.stream()
                .sorted(Comparator.comparingInt(Mistake::line))
                .toList();
    }

    /** Says whether the rest is worth loading. */
    private boolean noteAndCut(FeedmillException error) {
        String message = String.valueOf(error.getMessage());
        Placed place = error instanceof Placed known ? known : new Placed(0, null, message);
        Deque<Node> path = new ArrayDeque<>();
        boolean isHere = place.node != null
                && leadsTo(root, place.node, path, Collections.newSetFromMap(new IdentityHashMap<>()));
        if (!cutInto.contains(place.node) && lostNames.stream().noneMatch(name -> isLacked(name, message))) {
            found.add(new Mistake(isHere || place.node == null ? place.line : 0, message));
        }
        return isHere && cut(List.copyOf(path));
    }

    private static boolean isLacked(String name, String message) {
        return Pattern.compile("(?<!mean |key |type )'([^' ]+\\.)?" + Pattern.quote(name) + "[.']")
                .matcher(message)
                .find();
    }

    private static boolean leadsTo(Node from, Node wanted, Deque<Node> path, Set<Node> seen) {
        path.addLast(from);
        if (from.equals(wanted)
                || (seen.add(from) && children(from).anyMatch(child -> leadsTo(child, wanted, path, seen)))) {
            return true;
        }
        path.removeLast();
        return false;
    }

    private static Stream<Node> children(Node node) {
        return switch (node) {
            case SequenceNode list -> list.getValue().stream();
            case MappingNode map -> map.getValue().stream().map(NodeTuple::getValueNode);
            default -> Stream.empty();
        };
    }

    /** Takes out the innermost item of a list on the path, or else the key at its end. */
    private boolean cut(List<Node> path) {
        cutInto.addAll(path);
        for (int depth = path.size() - 1; depth > 0; depth--) {
            if (path.get(depth - 1) instanceof SequenceNode list) {
                loseNames(path.get(depth), Collections.newSetFromMap(new IdentityHashMap<>()));
                return list.getValue().remove(path.get(depth));
            }
        }
        if (path.size() < 2) {
            return false;
        }
        Node last = path.getLast();
        List<NodeTuple> keys = ((MappingNode) path.get(path.size() - 2)).getValue();
        NodeTuple wrong = keys.stream()
                .filter(key -> key.getValueNode().equals(last))
                .findFirst()
                .orElseThrow();
        // All else may depend on a whole section, or on the tokenizer's type.
        return keys.remove(wrong)
                && last instanceof ScalarNode
                && !textOf(wrong.getKeyNode()).equals("type");
    }

    private void loseNames(Node node, Set<Node> seen) {
        if (!seen.add(node)) {
            return;
        }
        if (node instanceof MappingNode map) {
            map.getValue().stream()
                    .filter(key -> NAMING_KEYS.contains(textOf(key.getKeyNode())))
                    .flatMap(key -> Stream.concat(Stream.of(key.getValueNode()), children(key.getValueNode())))
                    .forEach(name -> lostNames.add(textOf(name)));
        }
        children(node).forEach(child -> loseNames(child, seen));
    }

    private static String textOf(Node node) {
        return node instanceof ScalarNode scalar ? scalar.getValue() : "";
    }
}

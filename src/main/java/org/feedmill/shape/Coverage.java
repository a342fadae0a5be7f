package org.feedmill.shape;

import static java.util.Objects.requireNonNull;
import static org.feedmill.shape.Scopes.concat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.expression.Compiler;

/** Works out which rows of a dataset an aggregate covers at a place. */
record Coverage(Place place, Shelf shelf, Compiler compiler) {
    /**
     * Those that a match ties to the nearest enclosing row or group, if one does; or else the rows in scope.
     *
     * @param hasOwnTie whether its condition equates two names, so that a match elsewhere in the shape does not count
     */
    Selection rows(boolean hasOwnTie) {
        for (Place around = place; around.level() != null; around = requireNonNull(around.outer())) {
            if (!(around.level() instanceof RowLevel rows)) {
                continue;
            }
            boolean isOwn = rows.shelf.equals(shelf);
            Optional<List<Node.Repeat>> path = isOwn && rows.isGroup()
                    ? Optional.empty()
                    : only(Stream.ofNullable(around.body()).flatMap(body -> pathsTo(body, List.of())));
            if (path.isEmpty() && !isOwn && !hasOwnTie) {
                path = only(pathsElsewhere(rows, place.words().root));
            }
            if (path.isPresent()) {
                return along(around, path.get(), List.of());
            }
            if (isOwn) {
                break;
            }
        }
        return new Scopes(place).inScope(shelf, false);
    }

    private Optional<List<Node.Repeat>> only(Stream<List<Node.Repeat>> paths) {
        Map<List<String>, List<Node.Repeat>> distinct = new LinkedHashMap<>();
        paths.forEach(path -> distinct.putIfAbsent(describe(path), path));
        if (distinct.size() > 1) {
            throw compiler.error(
                    "'" + shelf.name()
                            + "' is matched in several ways here, so it is unclear which rows are meant. Work this out in a rule, or move it inside one of the repeats.");
        }
        return distinct.values().stream().findFirst();
    }

    /** The ways from a level's rows that any repeat over the same dataset takes. A group's start with its own rows. */
    private Stream<List<Node.Repeat>> pathsElsewhere(RowLevel from, Node node) {
        return node.repeats().flatMap(repeat -> {
            boolean isAlike =
                    repeat.rows().text().equals(from.name()) && repeat.keys().isEmpty();
            List<Node.Repeat> start = from.isGroup()
                    ? List.of(new Node.Repeat(repeat.rows(), List.of(), null, null, repeat.body()))
                    : List.of();
            return Stream.concat(
                    isAlike ? pathsTo(repeat.body(), start) : Stream.empty(), pathsElsewhere(from, repeat.body()));
        });
    }

    /** The ways down through repeats to a dataset's rows, of which the last or its parent record is matched. */
    private Stream<List<Node.Repeat>> pathsTo(Node node, List<Node.Repeat> above) {
        return node.repeats()
                .filter(repeat ->
                        place.words().shelves.containsKey(repeat.rows().text()))
                .flatMap(repeat -> {
                    List<Node.Repeat> path = concat(above, List.of(repeat));
                    if (!repeat.rows().text().equals(shelf.name())) {
                        return pathsTo(repeat.body(), path);
                    }
                    boolean isMatched = path.stream()
                            .anyMatch(step -> step.match() != null
                                    && shelf.dataset()
                                            .source()
                                            .isWithin(requireNonNull(place.words()
                                                            .shelves
                                                            .get(step.rows().text()))
                                                    .dataset()
                                                    .source()));
                    return isMatched ? Stream.of(path) : Stream.empty();
                });
    }

    private static List<String> describe(List<Node.Repeat> path) {
        return path.stream()
                .flatMap(repeat -> Stream.concat(Stream.of(repeat.rows()), Stream.ofNullable(repeat.match())))
                .map(setting -> StringUtils.deleteWhitespace(setting.text()))
                .toList();
    }

    private static Selection along(Place from, List<Node.Repeat> path, List<Selection.Hop> hops) {
        RowLevel level = (RowLevel) new Scopes(from).enter(path.getFirst());
        if (path.size() == 1) {
            return new Selection(
                    concat(hops, level.selection.hops()),
                    level.selection.range().firstOfEach(List.of()));
        }
        return along(
                from.within(level, null, Place.Bare.OWN),
                path.subList(1, path.size()),
                concat(hops, level.selection.through(level.cursor)));
    }
}

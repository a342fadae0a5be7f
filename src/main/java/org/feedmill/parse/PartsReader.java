package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.analyze.Choices;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Limits;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Syntax;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Kind;
import org.feedmill.tree.References;
import org.jspecify.annotations.Nullable;

/** Reads the list of columns of one table or record. */
final class PartsReader {
    private final ContentReader contents;
    private final PlaceReader places;
    private final boolean isRecord;
    private final Limits limits;
    private final List<Signature.Stated> marks = new ArrayList<>();

    PartsReader(ContentReader contents, PlaceReader places, boolean isRecord) {
        this.contents = contents;
        this.places = places;
        this.isRecord = isRecord;
        this.limits = contents.tree().limits();
    }

    /** Each part gets its position now, unless that depends on the header or on the row. */
    List<Part> readRow(Setting columns, ContentReader.Site site) {
        List<Part> parts = new ArrayList<>();
        int next = places == PlaceReader.HEADINGS ? Place.BY_HEADING : 0;
        for (Setting item : columns.someItems()) {
            Section own = item.openSection();
            if (isIdleSkip(own)) {
                continue;
            }
            Part part = part(own, site, places.read(own, next, limits), isRecord);
            if (places == PlaceReader.POSITIONS) {
                requireCellsLeft(parts, part, item);
                int position = part.place().position();
                next = position < 0 || part.span() == Part.VARIES
                        ? Place.NEXT
                        : Math.max(next, Part.cellsOrVaries((long) position + part.span()));
            }
            parts.add(part);
        }
        return List.copyOf(parts);
    }

    /** Only where cells go by their order does a skip mean anything. */
    private boolean isIdleSkip(Section column) {
        return switch (places) {
            case POSITIONS -> false;
            case HEADINGS -> column.settings().isEmpty();
            case FIXED_WIDTH -> column.settings().size() == (column.has("repeat") ? 1 : 0);
        };
    }

    /** The {@code is} cells of the row. */
    List<Signature.Stated> marks() {
        return marks;
    }

    private List<Part> readInner(List<Setting> columns, ContentReader.Site site) {
        List<Part> parts = new ArrayList<>();
        for (Setting item : columns) {
            Section own = item.openSection();
            Part part = part(own, site, places.read(own, Place.NEXT, limits), false);
            requireCellsLeft(parts, part, item);
            parts.add(part);
        }
        return List.copyOf(parts);
    }

    private static void requireCellsLeft(List<Part> before, Part part, Setting item) {
        if (part.place().position() == Place.NEXT
                && !before.isEmpty()
                && before.getLast() instanceof RepeatPart list
                && list.count() == null) {
            throw item.error("no cell is left for a column after repeat: rest. Give the list a count.");
        }
    }

    private Part part(Section own, ContentReader.Site site, Place place, boolean mayMark) {
        if (own.has("is")) {
            if (!mayMark || place.position() < 0 || own.has("repeat")) {
                throw own.get("is")
                        .error(
                                "'is' tells kinds of record apart, so it stands under 'records', in a column with a fixed place. To check a cell, use matches.");
            }
            marks.add(new Signature.Stated(
                    place,
                    own.inherit(site.outer(), ContentReader.INHERITED).flag("trim", true),
                    own.get("is").someItems()));
        }
        return own.has("repeat") ? list(own, site, place) : single(own, site, place, place.label());
    }

    private Part single(Section own, ContentReader.Site site, Place place, String label) {
        List<String> keys = Stream.concat(PlaceReader.KEYS.stream(), Stream.of("is", "repeat", "flows"))
                .toList();
        if (own.has("flows")) {
            return flows(own, site, place, contents.column(own, site, label, keys));
        }
        boolean onlySkips = own.settings().stream()
                .allMatch(it -> it.key().equals("is") || it.key().equals("repeat"));
        if (onlySkips || (own.has("is") && own.has("at") && own.settings().size() == 2)) {
            return new SkipPart(place);
        }
        return new CellPart(place, contents.read(own, site, label, keys));
    }

    private Part flows(Section own, ContentReader.Site site, Place place, Column column) {
        Collection<Setting> flows = own.get("flows").openSection().settings();
        if (flows.isEmpty()) {
            throw own.get("flows").error("'flows' needs at least one flow.");
        }
        return new FlowPart(
                place,
                column,
                new Choices(
                        column.type(),
                        flows.stream().map(flow -> flow.withText(flow.key())).toList()),
                flows.stream()
                        .map(flow -> flow.key().isEmpty() ? "an empty cell" : flow.key())
                        .collect(Collectors.joining(", ")),
                // A flow's columns do not share the options of the cell that picks them.
                site.within(Section.empty()).eachOf(flows, (flow, inner) -> readInner(flow.items(), inner)));
    }

    private Part list(Section own, ContentReader.Site site, Place place) {
        Expression count = count(own.get("repeat"), site.kind());
        int rank = contents.nextRank(own);
        boolean isGroup = own.has("columns");
        Kind items = own.find("name")
                .map(name -> contents.declareList(
                        name, isGroup || givesColumns(own) ? Kind.Sort.GROUP : Kind.Sort.VALUE, site))
                .orElse(null);
        ContentReader.Site inner = items == null ? site : site.of(items);
        int namesBefore = inner.names().size();
        List<Part> item;
        if (isGroup) {
            own.allowOnly(Stream.of(PlaceReader.KEYS, ContentReader.INHERITED, List.of("name", "repeat", "columns"))
                    .flatMap(List::stream)
                    .toList());
            item = readInner(own.get("columns").someItems(), inner.within(own));
        } else {
            item = List.of(single(own, inner, Place.at(Place.NEXT, place.width()), place.label()));
        }
        if (items == null && inner.names().size() > namesBefore) {
            throw own.error("a list with named columns needs a 'name' itself.");
        }
        if (places != PlaceReader.FIXED_WIDTH) {
            return new RepeatPart(place, items, count, item, 0, rank);
        }
        Place first = isGroup ? firstItem(own, place, item) : place;
        return new RepeatPart(first, items, count, item, first.width(), rank);
    }

    /** Whether each item has named columns though the list has no {@code columns}. */
    private static boolean givesColumns(Section own) {
        List<String> anyKey = own.settings().stream().map(Setting::key).toList();
        return Stream.of("oneOf", "split", "parts", "flows").anyMatch(own::has)
                || ColumnTypes.ofPlugin(own, anyKey)
                        .filter(type -> type.results().size() > 1)
                        .isPresent();
    }

    private @Nullable Expression count(Setting repeat, Kind kind) {
        if (repeat.text().equals("rest")) {
            return null;
        }
        References references = contents.tree().references(kind, Aggregates.Purpose.REPEAT, Map.of());
        if (repeat.text().matches("\\p{L}+") && references.find(new Syntax.Name(null, repeat.text())) == null) {
            throw repeat.error(Names.unknown(
                    "count",
                    repeat.text(),
                    Stream.concat(Stream.of("rest"), kind.columns().keySet().stream())
                            .toList()));
        }
        Compiler compiler = new Compiler(new ExpressionText(repeat, limits), references);
        Expression count = compiler.compile();
        if (!count.typeOrText().isNumber()) {
            throw compiler.error("a count is needed, but the value has type "
                    + count.typeOrText().label() + ". Give its column type integer.");
        }
        if (count.constant() != null || repeat.text().matches("-[\\d.]+")) {
            repeat.number(0, limits.columns());
        }
        return count;
    }

    /** The positions of a fixed-width group's first item: the stated ones, or else those that its columns cover. */
    private static Place firstItem(Section own, Place stated, List<Part> item) {
        List<Part> parts = item.stream().flatMap(PartsReader::withFlows).toList();
        int start =
                parts.stream().mapToInt(part -> part.place().position()).min().orElseThrow();
        int end = parts.stream()
                .mapToInt(part -> part.place().position() + part.place().width())
                .max()
                .orElseThrow();
        if (own.has("at")
                ? start < stated.position() || end > stated.position() + stated.width()
                : parts.stream().anyMatch(RepeatPart.class::isInstance)) {
            throw own.error(
                    "a list's 'at' gives the positions of its first item, and that item's columns must lie within them. All count from the start of the record.");
        }
        return own.has("at") ? stated : new Place(stated.name(), List.of(), start, end - start, false, false);
    }

    private static Stream<Part> withFlows(Part part) {
        return part instanceof FlowPart flow
                ? Stream.concat(
                        Stream.of(part),
                        flow.flows().stream().flatMap(List::stream).flatMap(PartsReader::withFlows))
                : Stream.of(part);
    }
}

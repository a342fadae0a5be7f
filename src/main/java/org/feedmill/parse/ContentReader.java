package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.analyze.PluginType;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.expression.Expression;
import org.feedmill.spi.Result;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Occurs;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;

/** Reads what a template says that cells hold, and gives each named column its place in the record tree. */
final class ContentReader {
    /** The options that a column takes from what stands around it if it does not set them. */
    static final List<String> INHERITED = List.of("trim", "nulls", "decimalMark", "locale");

    private static final int DEEPEST = 50;
    private static final List<String> CELL_KEYS = List.of("name", "required", "trim", "nulls");
    private static final List<String> VALUE_KEYS =
            List.of("type", "default", "min", "max", "maxLength", "matches", "unique", "equals");

    /**
     * Where in a template a column is declared.
     *
     * @param outer holds the options that it inherits
     * @param names those that a row may have read before it; another flow's or alternative's are not among them
     */
    record Site(Kind kind, Section outer, Set<String> names, int depth) {

        Site within(Section section) {
            if (depth == DEEPEST) {
                throw section.error("records and columns are nested more than " + DEEPEST + " deep.");
            }
            ColumnTypes.checkInherited(section);
            return new Site(kind, section.inherit(outer, INHERITED), names, depth + 1);
        }

        Site of(Kind other) {
            return new Site(other, outer, new HashSet<>(other.columns().keySet()), depth);
        }

        /** Reads alternatives, of which a row has just one, so that they may use the same names. */
        <T> List<T> eachOf(Collection<Setting> alternatives, BiFunction<Setting, Site, T> reader) {
            Set<String> before = Set.copyOf(names);
            List<T> read = new ArrayList<>();
            for (Setting alternative : alternatives) {
                Site own = new Site(kind, outer, new HashSet<>(before), depth);
                read.add(reader.apply(alternative, own));
                names.addAll(own.names);
            }
            return List.copyOf(read);
        }
    }

    private final Tree tree;
    private final List<Column> columns = new ArrayList<>();
    private final List<Runnable> equalities = new ArrayList<>();
    private int ranks;

    ContentReader(Tree tree) {
        this.tree = tree;
    }

    /** {@code otherKeys} are those that the caller reads, such as {@code at}. */
    Content read(Section own, Site site, String label, List<String> otherKeys) {
        if (own.has("oneOf")) {
            CellOptions options = compound(own, site, label, otherKeys, "oneOf");
            return new OneOf(
                    options,
                    site.within(own).eachOf(own.get("oneOf").someItems(), (item, inner) -> piece(item, inner, label)));
        }
        Optional<PluginType> plugin = ColumnTypes.ofPlugin(own, keys(VALUE_KEYS, otherKeys, List.of("parts")));
        if (plugin.isPresent() && plugin.get().results().size() > 1) {
            return several(own, site, plugin.get(), label, otherKeys);
        }
        if (own.has("split") || own.has("parts")) {
            return split(own, site, compound(own, site, label, otherKeys, "split", "parts"));
        }
        return column(own, site, label, keys(otherKeys, List.of("oneOf", "split", "parts"), List.of()));
    }

    private static List<String> keys(List<String> some, List<String> more, List<String> rest) {
        return Stream.of(CELL_KEYS, some, more, rest).flatMap(List::stream).toList();
    }

    private CellOptions compound(Section own, Site site, String label, List<String> otherKeys, String... ownKeys) {
        own.allowOnly(keys(INHERITED, otherKeys, List.of(ownKeys)));
        return options(own, site, label);
    }

    private Content several(Section own, Site site, PluginType type, String label, List<String> otherKeys) {
        Plugins.options(type.plugin(), own, keys(otherKeys, List.of("type"), List.of("parts")));
        List<Result> results = type.results();
        List<Setting> names = own.find("parts")
                .map(parts -> parts.items().stream()
                        .map(part -> part.isMap() ? part.section("name").get("name") : part)
                        .toList())
                .orElseGet(() -> results.stream()
                        .map(result -> own.get("type").withText(result.name()))
                        .toList());
        if (names.size() != results.size()) {
            throw own.get("parts")
                    .error("'parts' takes a name for each of "
                            + results.stream().map(Result::name).toList() + ".");
        }
        List<Integer> slots = IntStream.range(0, names.size())
                .mapToObj(i -> declare(
                                names.get(i), ColumnTypes.plain(results.get(i).type()), site)
                        .slot())
                .toList();
        return new Several(options(own, site, label), type, slots);
    }

    private CellOptions options(Section own, Site site, String label) {
        return CellOptions.read(own.inherit(site.outer, INHERITED), label, nextRank(own));
    }

    /** Errors are in the order in which their columns are declared. */
    int nextRank(Section own) {
        if (ranks == Limits.DEFAULTS.columns()) {
            throw own.error("the template has more than " + ranks + " columns.");
        }
        return ranks++;
    }

    private Content split(Section own, Site site, CellOptions options) {
        BoundedPattern pattern = new BoundedPattern(own.get("split").pattern(), tree.limits());
        List<Setting> parts = own.get("parts").someItems();
        if (parts.size() != pattern.groups()) {
            throw own.get("parts")
                    .error("'split' has " + pattern.groups() + " groups, but there are " + parts.size()
                            + " parts. Write (?:...) for a group that gives no value.");
        }
        Site inner = site.within(own);
        return new Split(
                options,
                pattern,
                parts.stream().map(part -> piece(part, inner, options.label())).toList());
    }

    private Content piece(Setting item, Site site, String outerLabel) {
        Section own = item.openSection();
        return read(own, site, own.find("name").map(Setting::text).orElse(outerLabel), List.of());
    }

    Column column(Section own, Site site, String label, List<String> otherKeys) {
        ColumnType type = ColumnTypes.read(own, site.outer, keys(VALUE_KEYS, otherKeys, List.of()), tree.limits());
        if (type instanceof PluginType plugin && plugin.results().size() > 1) {
            throw own.error("a type that gives several values cannot pick a flow.");
        }
        Variable variable = own.find("name")
                .map(name -> declare(name, type, site))
                .orElseGet(() -> Variable.of(label, tree.slots().next(), type, site.kind));
        List<Check> checks = Check.readAll(own, type, tree.limits());
        Column column = new Column(
                columns.size(),
                options(own, site, label),
                variable.slot(),
                own.has("equals") ? tree.slots().next() : Column.NO_MARK,
                own.flag("unique", false),
                Column.readDefault(own, type, checks),
                type,
                checks);
        own.find("equals")
                .ifPresent(equals -> equalities.add(() -> tree.addEquality(
                        equals,
                        site.kind,
                        variable,
                        column.markSlot(),
                        column.options().rank())));
        columns.add(column);
        return column;
    }

    /** Columns of one name in several flows or alternatives are one field. */
    private Variable declare(Setting name, ColumnType type, Site site) {
        Variable other = site.kind.columns().get(name.text());
        if (other == null) {
            return add(name, Variable.of(name.text(), tree.slots().next(), type, site.kind), site);
        }
        if (other.type() != type.type() && !site.names.contains(name.text())) {
            throw name.error("'" + name.text() + "' has type " + other.type().label()
                    + " in another flow or alternative. Give both one type, or rename one.");
        }
        return add(name, Variable.of(name.text(), other.slot(), ColumnTypes.plain(type.type()), site.kind), site);
    }

    /** Adds the kind of a list's items, and the list as a column. */
    Kind declareList(Setting name, Kind.Sort sort, Site site) {
        if (site.kind.columns().containsKey(name.text())) {
            throw twice(name);
        }
        Kind items = tree.add(site.kind, name.text(), sort, Occurs.ANY);
        add(
                name,
                new Variable(
                        name.text(), items.listSlot(), Expression.slot(Type.LIST, items.listSlot()), site.kind, items),
                site);
        return items;
    }

    private static Variable add(Setting name, Variable variable, Site site) {
        if (!site.names.add(variable.name())) {
            throw twice(name);
        }
        site.kind.columns().put(variable.name(), variable);
        return variable;
    }

    private static FeedmillException twice(Setting name) {
        return name.error("two columns are named '" + name.text() + "'. Rename one.");
    }

    /** Compiles each {@code equals}, which may name any record, and gives every column. */
    List<Column> finish() {
        equalities.forEach(Runnable::run);
        return List.copyOf(columns);
    }

    Tree tree() {
        return tree;
    }
}

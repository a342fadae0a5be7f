package org.feedmill.analyze;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.config.Plugins;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.spi.AnalyzerPlugin;

/** The table of column types, with the options that each takes. */
public final class ColumnTypes {
    /** The options of types that a column takes from its table if it does not set them. */
    private static final List<String> INHERITED = List.of("decimalMark", "locale");

    private record Entry(List<String> options, BiFunction<Section, Limits, ColumnType> factory) {}

    private static final Map<String, Entry> TYPES = Map.ofEntries(
            Map.entry("text", new Entry(List.of(), (column, limits) -> new TextType())),
            Map.entry("integer", new Entry(List.of("decimalMark"), NumberType::integer)),
            Map.entry("decimal", new Entry(List.of("decimalMark", "implied", "scale"), NumberType::decimal)),
            Map.entry("boolean", new Entry(List.of(), (column, limits) -> new BooleanType())),
            Map.entry("date", moment(Type.DATE, "format", "locale")),
            Map.entry("time", moment(Type.TIME, "format", "locale")),
            Map.entry("datetime", moment(Type.DATETIME, "format", "locale", "zone", "overlap")),
            Map.entry("duration", new Entry(List.of("format"), (column, limits) -> DurationType.read(column))),
            Map.entry("enum", new Entry(List.of("values"), (column, limits) -> EnumType.read(column))),
            Map.entry("phone", new Entry(List.of("region"), (column, limits) -> PhoneType.read(column))),
            Map.entry("iban", new Entry(List.of(), (column, limits) -> new IbanType())));

    private ColumnTypes() {}

    private static Entry moment(Type type, String... options) {
        return new Entry(List.of(options), (column, limits) -> MomentType.read(type, column));
    }

    /** Reads a column's type, and checks that each of its keys is a common one or an option of that type. */
    public static ColumnType read(Section column, Section table, Collection<String> commonKeys, Limits limits) {
        Optional<PluginType> plugin = ofPlugin(column, commonKeys);
        if (plugin.isPresent()) {
            return plugin.get();
        }
        Set<String> known = new HashSet<>(commonKeys);
        TYPES.values().forEach(type -> known.addAll(type.options));
        column.allowOnly(known);
        Entry entry = column.find("type").map(type -> type.choice(TYPES)).orElseGet(() -> entry(Type.TEXT));
        for (Setting setting : column.settings()) {
            if (!commonKeys.contains(setting.key()) && !entry.options.contains(setting.key())) {
                throw setting.error("'" + setting.key() + "' does not apply to this column's type. It goes with type "
                        + typesThatTake(setting.key()) + ".");
            }
        }
        return entry.factory.apply(column.inherit(table, INHERITED), limits);
    }

    /** The column's type, if it names one that is not built in. */
    public static Optional<PluginType> ofPlugin(Section column, Collection<String> commonKeys) {
        return column.find("type")
                .filter(name -> !TYPES.containsKey(name.text()))
                .map(name -> PluginType.read(
                        Plugins.named(AnalyzerPlugin.class, name, "type", TYPES.keySet()), column, commonKeys));
    }

    /** Checks the options that a table sets for its columns, even if none of them takes those. */
    public static void checkInherited(Section table) {
        NumberType.decimalMark(table);
        MonthNames.read(table);
    }

    /** A type with no options. */
    public static ColumnType plain(Type type) {
        return entry(type).factory.apply(Section.empty(), Limits.DEFAULTS);
    }

    private static Entry entry(Type type) {
        return requireNonNull(TYPES.get(type.label()));
    }

    private static String typesThatTake(String option) {
        return TYPES.entrySet().stream()
                .filter(type -> type.getValue().options.contains(option))
                .map(Map.Entry::getKey)
                .sorted()
                .collect(Collectors.joining(" or "));
    }
}

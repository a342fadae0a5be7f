package org.feedmill.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.parse.Table;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;

/** The {@code converter} section of a template. One row of slots holds the columns and every dataset's fields. */
public final class Converter {
    /** A dataset's name becomes part of a file's, beside these. */
    private static final Set<String> RESERVED_NAMES = Set.of("errors", "rejects", "report");

    private final List<Dataset> datasets;
    private final Rule[] rules;
    private final int slotCount;

    private Converter(List<Dataset> datasets, List<Rule> rules, int slotCount) {
        this.datasets = List.copyOf(datasets);
        this.rules = rules.toArray(Rule[]::new);
        this.slotCount = slotCount;
    }

    public static Converter read(Section template, Table table) {
        int slotCount = table.columns().size();
        if (!template.has("converter")) {
            Dataset all = new Dataset(table.name(), everyField(new Scope(table, slotCount, Map.of())));
            return new Converter(List.of(all), List.of(), slotCount);
        }
        List<Dataset> datasets = new ArrayList<>();
        List<Rule> rules = new ArrayList<>();
        Set<String> takenNames = new HashSet<>(RESERVED_NAMES);
        for (Setting item : template.get("converter").someItems()) {
            Section dataset = item.section("dataset", "from", "model", "rules");
            String name = name(dataset.get("dataset"), takenNames);
            dataset.find("from").ifPresent(from -> from.choice("table", Map.of(table.name(), table)));
            Optional<Model> model = dataset.find("model").map(Model::read);
            Scope scope = new Scope(table, slotCount, model.map(Model::types).orElse(Map.of()));
            dataset.items("rules").forEach(rule -> Rules.compile(rule, scope).ifPresent(rules::add));
            datasets.add(new Dataset(
                    name,
                    model.map(it -> it.bind(dataset.get("model"), scope, rules)).orElseGet(() -> everyField(scope))));
            slotCount = scope.slotCount();
        }
        return new Converter(datasets, rules, slotCount);
    }

    private static String name(Setting setting, Set<String> taken) {
        if (!setting.text().matches("[\\p{L}\\p{N}][\\p{L}\\p{N} _-]*")
                || setting.text().getBytes(UTF_8).length > 64) {
            throw setting.expected("a name of letters, digits, spaces, _ and -, in at most 64 bytes");
        }
        if (!taken.add(setting.text().toLowerCase(Locale.ROOT))) {
            throw setting.error("the name '" + setting.text()
                    + "' is taken by another dataset, or by the errors, rejects or report. Choose another.");
        }
        return setting.text();
    }

    private static List<Field> everyField(Scope scope) {
        List<Field> fields = new ArrayList<>();
        scope.slots().forEach((name, slot) -> fields.add(new Field(name, slot.index(), slot.type(), slot.type())));
        return List.copyOf(fields);
    }

    public List<Dataset> datasets() {
        return datasets;
    }

    public int slotCount() {
        return slotCount;
    }

    /** Fills the fields' slots from the columns'. */
    public void convert(Value[] row, Faults faults) {
        for (Rule rule : rules) {
            rule.apply(row, faults);
        }
    }
}

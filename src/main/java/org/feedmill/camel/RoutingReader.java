package org.feedmill.camel;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.deliver.Address;
import org.feedmill.deliver.Routing;
import org.feedmill.deliver.Sink;
import org.feedmill.deliver.Templates;
import org.feedmill.value.Field;

/** Joins a feed's targets and keys to the datasets of its templates. */
final class RoutingReader {
    private final List<Dataset> datasets;
    private final Targets targets;
    private final Map<String, List<Address>> addresses = new LinkedHashMap<>();
    private final Map<String, String> keys = new HashMap<>();

    RoutingReader(Templates templates, Targets targets) {
        this.datasets = templates.datasets();
        this.targets = targets;
    }

    /** Gives these targets to each dataset that has none yet. */
    void routeRest(List<Setting> uris) {
        names().stream().filter(name -> !addresses.containsKey(name)).forEach(name -> route(name, uris));
    }

    /** {@code dataset} has the name as its text. */
    void route(Setting dataset, List<Setting> uris) {
        route(known(dataset), uris);
    }

    private void route(String name, List<Setting> uris) {
        addresses.put(name, targets.of(uris, name, fieldsOf(name)));
    }

    /** Gives this key to each dataset that goes to Kafka. */
    void keyAll(Setting field) {
        List<String> keyed = names().stream()
                .filter(name -> addresses.getOrDefault(name, List.of()).stream()
                        .anyMatch(it -> it.sink().form() == Sink.Form.MESSAGES))
                .toList();
        if (keyed.isEmpty()) {
            throw field.error("'" + field.key() + "' is the key of messages, and no dataset goes to Kafka. Remove it.");
        }
        keyed.forEach(name -> key(name, field));
    }

    void key(Setting dataset, Setting field) {
        key(known(dataset), field);
    }

    private void key(String name, Setting field) {
        if (!fieldsOf(name).contains(field.text())) {
            throw field.error("in '" + name + "', " + Names.unknown("field", field.text(), fieldsOf(name))
                    + (names().size() > 1 ? " Each dataset can have a key of its own." : ""));
        }
        if (fieldsOfAll(name).anyMatch(it -> it.name().equals(field.text()) && it.held() == Type.LIST)) {
            throw field.error("'" + field.text() + "' is a list, which cannot be a key.");
        }
        keys.put(name, field.text());
    }

    /** {@code to} is where a dataset with no target is reported. */
    Routing finish(Setting to, List<Setting> errors, List<Setting> reports) {
        for (String name : names()) {
            if (!addresses.containsKey(name)) {
                throw to.error(
                        "the dataset '" + name + "' has no target. Give it one, or an empty list to leave it out.");
            }
        }
        return new Routing(
                addresses,
                keys,
                targets.of(errors, "errors", Routing.errorFields()),
                targets.of(reports, "reports", Routing.reportFields()));
    }

    private List<String> names() {
        return datasets.stream().map(Dataset::name).distinct().toList();
    }

    private String known(Setting dataset) {
        if (!names().contains(dataset.text())) {
            throw dataset.error(Names.unknown("dataset", dataset.text(), names()));
        }
        return dataset.text();
    }

    /** The fields that the dataset has in every template. */
    private List<String> fieldsOf(String name) {
        long templates =
                datasets.stream().filter(dataset -> dataset.name().equals(name)).count();
        List<String> all = fieldsOfAll(name).map(Field::name).toList();
        return all.stream()
                .distinct()
                .filter(field -> Collections.frequency(all, field) == templates)
                .toList();
    }

    private Stream<Field> fieldsOfAll(String name) {
        return datasets.stream()
                .filter(dataset -> dataset.name().equals(name))
                .flatMap(dataset -> dataset.fields().stream());
    }
}

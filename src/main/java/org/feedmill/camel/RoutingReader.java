package org.feedmill.camel;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Routing;
import org.feedmill.deliver.Templates;
import org.feedmill.sink.Address;
import org.feedmill.sink.Sink;
import org.feedmill.value.Field;
import org.feedmill.write.Document;
import org.feedmill.write.Output;

/** Joins a feed's targets and keys to the datasets of its templates. */
final class RoutingReader {
    private final List<Output> outputs;
    private final Targets targets;
    private final Map<String, List<Address>> addresses = new LinkedHashMap<>();
    private final Map<String, Setting> keys = new HashMap<>();

    RoutingReader(Templates templates, Targets targets) {
        this.outputs = templates.outputs();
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
        for (Setting uri : uris) {
            if (named(name).anyMatch(output -> output.flat().isEmpty()) && targets.isSql(uri)) {
                throw uri.error(
                        "a shaped document has no rows for SQL. Remove the template's shape, or give the document another target.");
            }
        }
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
        // Making the messages checks the name.
        named(name).forEach(output -> output.asMessages(field, Document.ANY_SIZE));
        keys.put(name, field);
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
        return outputs.stream().map(Output::name).distinct().toList();
    }

    private String known(Setting dataset) {
        if (!names().contains(dataset.text())) {
            throw dataset.error(Names.unknown("dataset", dataset.text(), names()));
        }
        return dataset.text();
    }

    /** The fields that the dataset has in every template. A shaped document has none. */
    private List<String> fieldsOf(String name) {
        List<List<String>> all = named(name)
                .map(output -> output.flat().stream()
                        .flatMap(dataset -> dataset.fields().stream())
                        .map(Field::name)
                        .toList())
                .toList();
        return all.getFirst().stream()
                .filter(field -> all.stream().allMatch(fields -> fields.contains(field)))
                .toList();
    }

    private Stream<Output> named(String name) {
        return outputs.stream().filter(output -> output.name().equals(name));
    }
}

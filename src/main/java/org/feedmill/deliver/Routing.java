package org.feedmill.deliver;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.feedmill.config.Setting;
import org.feedmill.sink.Address;
import org.feedmill.sink.Sink;
import org.jspecify.annotations.Nullable;

/**
 * Where a feed's results go. Errors, rejects and reports with no target are kept beside the input.
 *
 * @param datasets the targets of each dataset of every template
 * @param keys the field that is the message key, for the datasets that have one
 */
public record Routing(
        Map<String, List<Address>> datasets, Map<String, Setting> keys, List<Address> errors, List<Address> reports) {

    /** What an error has as a row. */
    public static Set<String> errorFields() {
        return ErrorsParcel.types().keySet();
    }

    /** What a report has as a row. */
    public static Set<String> reportFields() {
        return ReportParcel.types().keySet();
    }

    List<Address> of(String dataset) {
        return datasets.getOrDefault(dataset, List.of());
    }

    List<Address> rejects() {
        return errors.stream().filter(address -> address.sink().takesFiles()).toList();
    }

    @Nullable
    Sink sinkNamed(String name) {
        return sinks().stream()
                .filter(sink -> sink.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    List<Sink> sinks() {
        return Stream.concat(datasets.values().stream(), Stream.of(errors, reports))
                .flatMap(List::stream)
                .map(Address::sink)
                .distinct()
                .toList();
    }
}

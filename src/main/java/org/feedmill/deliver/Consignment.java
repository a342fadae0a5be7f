package org.feedmill.deliver;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.Report;
import org.feedmill.sink.Address;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Shipment;
import org.feedmill.value.Hashes;

/**
 * All that an input has been converted to, and where each part goes.
 *
 * @param inputVersion that of the input as it was read
 * @param basis that of its verdicts
 */
record Consignment(String importId, String inputVersion, String basis, List<Spooled> parts, Routing routing) {

    /** What two conversions of one input must share, for the second to finish what the first began: the outcome, then the templates. */
    static String basisOf(List<Spooled> parts) {
        List<String> outcomes = parts.stream()
                .map(Spooled::report)
                .map(it -> String.join(
                        " ",
                        it.sha256(),
                        it.status().name(),
                        it.rows().accepted() + "+" + it.rows().rejected(),
                        it.datasets().toString()))
                .toList();
        return Hashes.of(outcomes) + "/"
                + Hashes.of(parts.stream().map(Spooled::template).toList());
    }

    /** Once all datasets are sent, any template will do that gives the same outcome. */
    static boolean agree(String basis, String other, boolean datasetsAreSent) {
        return datasetsAreSent ? other.startsWith(StringUtils.substringBefore(basis, "/")) : basis.equals(other);
    }

    List<Report> reports() {
        return parts.stream().map(Spooled::report).toList();
    }

    List<Shipment.Item> datasets() {
        return parts.stream().flatMap(this::datasetsOf).toList();
    }

    /** The errors and rejects, and then the reports. */
    List<Shipment.Item> results() {
        return Stream.concat(
                        parts.stream().flatMap(this::faultsOf), parts.stream().flatMap(this::reportOf))
                .toList();
    }

    /** What is kept beside the input, by name: the results that have no target, and what the console shows. */
    Map<String, Path> kept() {
        Map<String, Path> kept = new LinkedHashMap<>();
        for (Spooled part : parts) {
            Stream.concat(besideOf(part), part.rejects().stream())
                    .forEach(parcel -> kept.put(parcel.documentName(), parcel.document()));
            part.marked().ifPresent(file -> kept.put(Parcel.nameOf(part.report(), KeptFaults.MARKED), file));
        }
        return kept;
    }

    /** Where the results of one part are, once the input is archived in this folder. */
    List<String> placesOf(Spooled part, String archive) {
        return Stream.concat(
                        Stream.of(datasetsOf(part), faultsOf(part), reportOf(part))
                                .flatMap(items -> items)
                                .map(item -> item.address().sink().describe(item.address(), item.parcel())),
                        besideOf(part).map(parcel -> archive + "/" + parcel.documentName()))
                .toList();
    }

    private Stream<Shipment.Item> datasetsOf(Spooled part) {
        return part.datasets().stream().flatMap(dataset -> items(dataset, routing.of(dataset.name())));
    }

    private Stream<Shipment.Item> faultsOf(Spooled part) {
        return Stream.concat(
                part.errors().stream().flatMap(errors -> items(errors, routing.errors())),
                part.rejects().stream().flatMap(rejects -> items(rejects, routing.rejects())));
    }

    private Stream<Shipment.Item> reportOf(Spooled part) {
        return items(part.reportParcel(), routing.reports());
    }

    private Stream<Parcel> besideOf(Spooled part) {
        return Stream.of(
                        part.errors().filter(errors -> routing.errors().isEmpty()),
                        part.rejects().filter(rejects -> routing.rejects().isEmpty()),
                        Optional.of(part.reportParcel())
                                .filter(report -> routing.reports().isEmpty()))
                .flatMap(Optional::stream);
    }

    private static Stream<Shipment.Item> items(Parcel parcel, List<Address> addresses) {
        return addresses.stream().map(address -> new Shipment.Item(address, parcel, addresses.size() == 1));
    }
}

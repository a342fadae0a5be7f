package org.feedmill.camel;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.camel.CamelContext;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Secrets;
import org.feedmill.ledger.JdbcUrl;
import org.feedmill.sink.Address;
import org.feedmill.sink.Sink;
import org.feedmill.store.Store;
import org.feedmill.target.FolderSink;
import org.feedmill.target.SqlSink;
import org.feedmill.value.Hashes;
import org.jspecify.annotations.Nullable;

/** Turns the URIs of one feed's targets into addresses. Those in one folder, cluster or database share a sink. */
final class Targets {
    private static final int MARK_DIGITS = 6;

    private final String feed;
    private final CamelContext camel;
    private final Secrets secrets;
    private final @Nullable JdbcUrl database;
    private final List<String> sourcePlaces;
    private final Map<Object, Sink> sinks = new HashMap<>();

    private final List<Setting> all;

    /** {@code all} has the URI of each target. The source's places are those that none may be. */
    Targets(
            String feed,
            List<Setting> all,
            CamelContext camel,
            Secrets secrets,
            @Nullable JdbcUrl database,
            List<String> sourcePlaces) {
        this.all = all;
        this.feed = feed;
        this.camel = camel;
        this.secrets = secrets;
        this.database = database;
        this.sourcePlaces = sourcePlaces;
    }

    /** The addresses of a dataset, of the errors or of the reports, whose rows have these fields. */
    List<Address> of(List<Setting> settings, String dataset, Collection<String> fields) {
        List<Address> addresses = new ArrayList<>();
        for (Setting setting : settings) {
            Uri uri = Uri.of(setting, camel, secrets);
            Address address = of(uri, dataset, fields);
            if (addresses.contains(address)) {
                throw uri.error("has one target twice.");
            }
            addresses.add(address);
        }
        return addresses;
    }

    boolean isSql(Setting setting) {
        return Uri.of(setting, camel, secrets).scheme().equals("sql");
    }

    private Address of(Uri uri, String dataset, Collection<String> fields) {
        if (Folders.isOne(uri)) {
            Store store = Folders.store(uri, List.of());
            requireNotTheSource(uri, List.of(Folders.placeOf(store)));
            return new Address(sink(Folders.placeOf(store), nameOf(uri), name -> new FolderSink(name, store)), "");
        }
        if (uri.scheme().equals("sql")) {
            SqlUri sql = SqlUri.of(uri);
            sql.requireFields(dataset, fields);
            return new Address(
                    sink("sql " + sql.dataSource(), sql.name(), name -> new SqlSink(name, sql.connections(database))),
                    sql.text());
        }
        uri.requireComponent();
        if (uri.scheme().equals("kafka")) {
            KafkaEndpoints kafka = new KafkaEndpoints(uri);
            requireNotTheSource(uri, kafka.places());
            return kafka.addressIn(sink(kafka.producerSettings(), nameOf(uri), name -> kafka.newSink(name, feed)));
        }
        return new Address(
                sink(uri.resolved(), nameOf(uri), name -> new EndpointSink(name, uri.endpointAs(false))), "");
    }

    /** The ledger knows a target by this. Where only their options tell two apart, their order in the file must not. */
    private String nameOf(Uri uri) {
        String written = uri.setting().text();
        String name = uri.name();
        boolean hasTwin = all.stream()
                .anyMatch(other ->
                        !other.text().equals(written) && Uri.nameIn(other).equals(name));
        return hasTwin ? name + " #" + Hashes.of(List.of(secrets.hide(written))).substring(0, MARK_DIGITS) : name;
    }

    private void requireNotTheSource(Uri uri, List<String> places) {
        if (!Collections.disjoint(places, sourcePlaces)) {
            throw uri.error("is the inbox, so results would be imported again.");
        }
    }

    private Sink sink(Object identity, String wantedName, Function<String, Sink> maker) {
        Set<String> taken = sinks.values().stream().map(Sink::name).collect(Collectors.toSet());
        String name = wantedName;
        for (int number = 2; taken.contains(name); number++) {
            name = wantedName + " (" + number + ")";
        }
        String free = name;
        return sinks.computeIfAbsent(identity, key -> maker.apply(free));
    }
}

package org.feedmill.camel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.camel.Endpoint;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.Source;
import org.feedmill.ledger.LedgerSettings;
import org.feedmill.source.DoneFile;
import org.feedmill.source.InboxLock;
import org.feedmill.source.InboxSource;
import org.feedmill.source.ReadOnlySource;
import org.feedmill.source.Readiness;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** A feed's {@code from}. Feedmill asks folders, SFTP servers and Kafka for files; any other consumer brings them. */
abstract class Origin {
    private static final Duration USUAL_PAUSE = Duration.ofMillis(250);

    final Uri uri;

    private Origin(Uri uri) {
        this.uri = uri;
    }

    static Origin of(Uri uri, Section feed, String name, Duration settle) {
        if (Folders.isOne(uri)) {
            return new Folder(uri, feed, settle);
        }
        for (String key : List.of("settle", "doneFile", "sample")) {
            if (feed.has(key)) {
                throw feed.get(key).error("'" + key + "' is for a file: or sftp: source. Remove it.");
            }
        }
        uri.requireComponent();
        return uri.scheme().equals("kafka") ? new Kafka(uri, name) : new Other(uri);
    }

    /** What it reads, as {@link Targets} knows places. */
    List<String> places() {
        return List.of();
    }

    /** Whether it takes the files away, so that no other feed can have the same place. */
    boolean isExclusive() {
        return false;
    }

    /** Whether its inputs are messages, of which equal ones are still news. */
    boolean hasMessages() {
        return true;
    }

    /** The Camel consumer that brings the files, if one does. */
    Optional<Endpoint> consumer() {
        return Optional.empty();
    }

    Duration firstPause() {
        return Duration.ZERO;
    }

    /** The time between rounds. */
    Duration pause() {
        return USUAL_PAUSE;
    }

    /** What to tell a user about where files go. */
    String invitation() {
        return "Takes its files from " + uri.name();
    }

    Custody custody(LedgerSettings settings, String feed) {
        return Custody.ofCopies(settings, feed);
    }

    /** The same custody, for another thread. */
    Custody secondCustody(LedgerSettings settings, String feed) {
        return custody(settings, feed);
    }

    abstract Source open(Custody custody, LedgerSettings settings) throws IOException;

    private static final class Folder extends Origin {
        private static final Duration PAUSE_FOR_SERVERS = Duration.ofSeconds(1);

        private final Store store;
        private final GenericFileEndpoint<?> endpoint;
        private final Readiness readiness;
        private final boolean isLocal;
        private final @Nullable Path sample;

        Folder(Uri uri, Section feed, Duration settle) {
            super(uri);
            this.store = Folders.store(uri, Folders.SOURCE_OPTIONS);
            this.endpoint = Folders.options(uri);
            this.isLocal = store.isLocal();
            this.sample = feed.find("sample").map(this::sample).orElse(null);
            DoneFile doneFile = feed.find("doneFile").map(Folder::doneFile).orElse(null);
            this.readiness = new Readiness(Folders.filterOf(endpoint), doneFile, !endpoint.isNoop(), settle);
        }

        private Path sample(Setting setting) {
            if (!isLocal || !Files.isRegularFile(setting.path())) {
                throw setting.error(
                        isLocal
                                ? "there is no file " + setting.path() + "."
                                : "'sample' is for a file: source. Remove it.");
            }
            return setting.path();
        }

        private static DoneFile doneFile(Setting setting) {
            try {
                return DoneFile.of(setting.text());
            } catch (IllegalArgumentException e) {
                throw setting.expected(
                        "an ending such as .ok, a name such as ${file:name.noext}.ok, or one name for all files");
            }
        }

        @Override
        List<String> places() {
            return List.of(Folders.placeOf(store));
        }

        @Override
        boolean isExclusive() {
            return !endpoint.isNoop();
        }

        @Override
        boolean hasMessages() {
            return false;
        }

        @Override
        Duration firstPause() {
            return uri.has("initialDelay") ? Duration.ofMillis(endpoint.getInitialDelay()) : Duration.ZERO;
        }

        @Override
        Duration pause() {
            return uri.has("delay")
                    ? Duration.ofMillis(endpoint.getDelay())
                    : isLocal ? USUAL_PAUSE : PAUSE_FOR_SERVERS;
        }

        @Override
        String invitation() {
            return "Drop files into " + Folders.placeOf(store);
        }

        @Override
        Custody custody(LedgerSettings settings, String feed) {
            return endpoint.isNoop() ? super.custody(settings, feed) : Custody.inInbox(store);
        }

        @Override
        Custody secondCustody(LedgerSettings settings, String feed) {
            return endpoint.isNoop()
                    ? super.custody(settings, feed)
                    : Custody.inInbox(Folders.store(uri, Folders.SOURCE_OPTIONS));
        }

        @Override
        Source open(Custody custody, LedgerSettings settings) throws IOException {
            if (endpoint.isNoop()) {
                return new ReadOnlySource(store, readiness);
            }
            return new InboxSource(store, custody, readiness, isLocal ? lock(Folders.path(uri), settings) : null);
        }

        private InboxLock lock(Path inbox, LedgerSettings settings) throws IOException {
            boolean isFirstRun = Files.notExists(inbox);
            InboxLock lock = new InboxLock(inbox, settings.shared() != null);
            lock.keep();
            if (isFirstRun && sample != null) {
                Files.copy(sample, inbox.resolve(sample.getFileName()));
            }
            return lock;
        }
    }

    private static final class Kafka extends Origin {
        private final Source source;
        private final List<String> places;

        Kafka(Uri uri, String feed) {
            super(uri);
            KafkaEndpoints kafka = new KafkaEndpoints(uri);
            this.source = kafka.source(feed);
            this.places = kafka.places();
        }

        @Override
        List<String> places() {
            return places;
        }

        @Override
        Source open(Custody custody, LedgerSettings settings) {
            return source;
        }
    }

    private static final class Other extends Origin {
        private final Endpoint endpoint;

        Other(Uri uri) {
            super(uri);
            this.endpoint = uri.endpointAs(true);
        }

        @Override
        boolean hasMessages() {
            return !(endpoint instanceof GenericFileEndpoint<?>);
        }

        @Override
        Optional<Endpoint> consumer() {
            return Optional.of(endpoint);
        }

        @Override
        Source open(Custody custody, LedgerSettings settings) {
            return Source.NONE;
        }
    }
}

package org.feedmill.bench.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.bench.Dice;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.Instance;
import org.feedmill.bench.live.Routes;
import org.feedmill.bench.live.Upload;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;

/** One scenario from start to end: kills under load, a drain, and the audit. */
final class CrashRun implements AutoCloseable {
    private static final Duration LEASE = Duration.ofSeconds(3);
    /** Longer than Feedmill's longest wait between two tries. */
    private static final Duration LONGEST_STALL = Duration.ofSeconds(90);

    private static final long DRAIN_POLL_MILLIS = 200;

    /** {@code hits} are the kills that left an import unfinished. */
    record Result(Scenario scenario, int kills, int hits, List<Audit> audits, List<String> faults) {}

    private final Scenario scenario;
    private final Layout layout;
    private final Path folder;
    private final Dice dice;
    private final Postgres postgres = Servers.postgres();
    private final String ledgerDatabase = postgres.createDatabase();
    private final SftpServer sftp;
    private final List<Partner> partners = new ArrayList<>();
    private final List<Instance> instances = new ArrayList<>();

    CrashRun(Scenario scenario, Layout layout, Path parentFolder, Dice dice) throws IOException {
        this.scenario = scenario;
        this.layout = layout;
        this.dice = dice;
        folder = Files.createDirectories(parentFolder.resolve(scenario.name().toLowerCase(Locale.ROOT)));
        sftp = SftpServer.start(folder);
    }

    Result run(FeedmillLauncher launcher, int kills) throws IOException, InterruptedException, SQLException {
        start(launcher);
        int hits = killUnderLoad(kills);
        drain();
        List<String> faults = new ArrayList<>();
        if (hits == 0) {
            faults.add("no kill hit an unfinished import, so the run proves nothing");
        }
        for (Instance instance : instances) {
            instance.stop();
            if (instance.logStatus() != 0) {
                faults.add("feedmill status failed; see " + instance.log());
            }
        }
        faults.addAll(leaks());
        List<Audit> audits = new ArrayList<>();
        for (Partner partner : partners) {
            Audit audit = Audit.of(partner.feed(), partner.sent());
            audits.add(audit);
            audit.faults().forEach(fault -> faults.add(audit.feed() + ": " + fault));
        }
        return new Result(scenario, kills, hits, audits, faults);
    }

    @Override
    public void close() {
        instances.forEach(Instance::close);
        sftp.close();
    }

    private void start(FeedmillLauncher launcher) throws IOException, SQLException {
        Feeds feeds = new Feeds(folder, Servers.kafka(), postgres, sftp);
        Routes routes = new Routes(folder);
        routes.writeSettings(Map.of(
                "console",
                "off",
                "ledger",
                "{{env:LEDGER:}}",
                "data",
                "{{env:DATA}}",
                "lease",
                LEASE.toSeconds() + "s"));
        for (Feed feed : feeds.create()) {
            routes.writeFeed(feed.name(), layout.feed(Upload.WORKLOAD), feed.settings());
            partners.add(new Partner(feed, dice.nextLong()));
        }
        for (int number = 1; number <= scenario.instances(); number++) {
            String name = "instance-" + number;
            Map<String, String> environment = new HashMap<>(feeds.secrets());
            environment.put("DATA", name);
            environment.put("LEDGER", scenario == Scenario.POSTGRES ? postgres.url(ledgerDatabase) : "");
            instances.add(new Instance(name, launcher, folder, environment));
        }
    }

    private int killUnderLoad(int kills) throws IOException, InterruptedException {
        List<Feed> feeds = partners.stream().map(Partner::feed).toList();
        Killer killer = new Killer(instances, feeds, LEASE, this::hasSpooledImport, dice);
        int hits = 0;
        Supply supply = new Supply(partners);
        try (supply) {
            for (int kill = 1; kill <= kills; kill++) {
                hits += killer.killOne() ? 1 : 0;
                System.err.printf("%s: kill %d of %d%n", scenario.title(), kill, kills);
            }
        }
        return hits;
    }

    /** An import has a folder in its process's spool from the start of its conversion until it is done. */
    private boolean hasSpooledImport(Instance instance) throws IOException {
        for (Path spool : Folders.entries(dataOf(instance).resolve("feedmill/spool"))) {
            if (Folders.entries(spool).stream().anyMatch(Files::isDirectory)) {
                return true;
            }
        }
        return false;
    }

    /** Gives up when nothing moves any more, and leaves it to the audit to say what is stuck. */
    private void drain() throws IOException, InterruptedException {
        long smallest = Long.MAX_VALUE;
        Instant lastProgress = Instant.now();
        while (smallest > 0 && Instant.now().isBefore(lastProgress.plus(LONGEST_STALL))) {
            Thread.sleep(DRAIN_POLL_MILLIS);
            instances.forEach(Instance::requireAlive);
            long backlog = 0;
            for (Partner partner : partners) {
                backlog += partner.feed().source().backlog();
            }
            if (backlog < smallest) {
                smallest = backlog;
                lastProgress = Instant.now();
            }
        }
    }

    private List<String> leaks() throws IOException, SQLException {
        List<String> leaks = new ArrayList<>();
        for (Instance instance : instances) {
            leaks.addAll(Leaks.under(instance.log()));
            leaks.addAll(Leaks.under(dataOf(instance)));
        }
        for (Partner partner : partners) {
            leaks.addAll(Leaks.under(partner.feed().errors()));
        }
        try (Connection ledger = postgres.connect(ledgerDatabase)) {
            leaks.addAll(Leaks.inTables(ledger));
        }
        return leaks;
    }

    private Path dataOf(Instance instance) {
        return folder.resolve(instance.name());
    }
}

package org.feedmill.bench.console;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Machine;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.Instance;
import org.feedmill.bench.live.Routes;
import org.feedmill.bench.live.Upload;
import org.feedmill.testing.servers.Servers;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command behind {@code bench/console}. */
@Command(
        name = "bench/console",
        description = "Times the console's answers with many imports in the ledger.",
        sortOptions = false)
public final class ConsoleCommand implements Callable<Integer> {
    private static final Pattern ADDRESS = Pattern.compile("The console is at (\\S+)\n");
    private static final int ROUNDS = 11;
    private static final long POLL_MILLIS = 20;
    private static final double NANOS_PER_MILLI = 1e6;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Layout layout = Layout.ofThisRun();
    private final FeedmillLauncher launcher = new FeedmillLauncher(layout);

    @Option(names = "--imports", paramLabel = "N", description = "Imports in the ledger (default: ${DEFAULT-VALUE}).")
    private int imports = 100_000;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private ConsoleCommand() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new ConsoleCommand()).execute(args));
    }

    private Map<String, String> requests() {
        Map<String, String> requests = new LinkedHashMap<>();
        requests.put("the newest page", "api/imports");
        requests.put("a page in the middle", "api/imports?before=" + FullLedger.idOf(imports / 2));
        requests.put("a status that 1% have", "api/imports?status=refused");
        requests.put("a status that none has", "api/imports?status=duplicate");
        requests.put("a feed that none has", "api/imports?feed=other");
        requests.put("a name that none has", "api/imports?name=invoice");
        requests.put("one import", "api/imports/" + FullLedger.idOf(imports / 2));
        requests.put("the chart of a day", "api/chart?span=day");
        requests.put("the chart of all of them", "api/chart?span=month");
        requests.put("metrics", "metrics");
        return requests;
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        Map<String, String> embedded = time("");
        Map<String, String> shared =
                time(Servers.postgres().directUrl(Servers.postgres().createDatabase()));
        System.out.println("| request | SQLite, median | worst | PostgreSQL, median | worst |\n|---|--:|--:|--:|--:|");
        embedded.forEach((name, times) -> System.out.printf("| %s | %s | %s |%n", name, times, shared.get(name)));
        System.out.printf(
                Locale.ROOT, "%nMilliseconds, with %,d imports: %s, %s.%n", imports, Machine.hardware(), Machine.jdk());
        return ExitCode.OK;
    }

    /** With no URL, the ledger is the embedded one. */
    private Map<String, String> time(String ledger) throws IOException, InterruptedException, SQLException {
        Path folder = Folders.fresh(layout.data().resolve("console"));
        new Routes(folder)
                .writeFeed(
                        "statements",
                        layout.feed(Upload.WORKLOAD),
                        Map.of("from", "file:in", "to", "file:out", "settle", "0s"));
        Files.writeString(folder.resolve("routes/feedmill.yaml"), "{console: {port: 0}, ledger: '" + ledger + "'}");
        Folders.drop(
                Files.createDirectory(folder.resolve("in")).resolve("first.csv"),
                new Upload(1, 100, new BitSet()).content());
        launcher.invocation(Set.of(0), "run", "--once").run(folder);
        FullLedger.fill(
                ledger.isEmpty() ? "jdbc:sqlite:" + folder.resolve("data/feedmill/ledger.db") : ledger, imports);

        Map<String, String> times = new LinkedHashMap<>();
        try (Instance feedmill = new Instance("feedmill", launcher, folder, Map.of())) {
            URI console = awaitAddress(feedmill);
            // A browser has loaded the page and the feeds before it asks for imports.
            millisOf(console.resolve("api/feeds"));
            for (Map.Entry<String, String> request : requests().entrySet()) {
                double[] millis = new double[ROUNDS];
                for (int round = 0; round < ROUNDS; round++) {
                    millis[round] = millisOf(console.resolve(request.getValue()));
                }
                Arrays.sort(millis);
                times.put(
                        request.getKey(),
                        String.format(Locale.ROOT, "%.0f | %.0f", millis[ROUNDS / 2], millis[ROUNDS - 1]));
            }
        }
        PathUtils.deleteDirectory(folder);
        return times;
    }

    private static URI awaitAddress(Instance feedmill) throws IOException, InterruptedException {
        while (true) {
            Matcher address = ADDRESS.matcher(feedmill.logFrom(0));
            if (address.find()) {
                return URI.create(address.group(1));
            }
            feedmill.requireAlive();
            Thread.sleep(POLL_MILLIS);
        }
    }

    private double millisOf(URI request) throws IOException, InterruptedException {
        long start = System.nanoTime();
        HttpResponse<String> answer =
                client.send(HttpRequest.newBuilder(request).build(), HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() != 200) {
            throw new BenchException(request + " gave " + answer.body());
        }
        return (System.nanoTime() - start) / NANOS_PER_MILLI;
    }
}

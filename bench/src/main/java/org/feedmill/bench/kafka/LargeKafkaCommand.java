package org.feedmill.bench.kafka;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Machine;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.RowTally;
import org.feedmill.bench.live.Verdict;
import org.feedmill.testing.servers.Servers;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command behind {@code bench/large-kafka}. */
@Command(
        name = "bench/large-kafka",
        description = "Sends a large file to Kafka with -Xmx256m, and times the small files of another feed meanwhile.",
        sortOptions = false)
public final class LargeKafkaCommand implements Callable<Integer> {
    @Option(names = "--rows", paramLabel = "N", description = "Rows of the large file (default: ${DEFAULT-VALUE}).")
    private int rows = 10_000_000;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private LargeKafkaCommand() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new LargeKafkaCommand()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rows < 1) {
            System.err.println("bench: --rows must be at least 1");
            return ExitCode.USAGE;
        }
        Layout layout = Layout.ofThisRun();
        Path folder = Folders.fresh(layout.data().resolve("large-kafka"));
        List<String> faults = new ArrayList<>();
        try {
            LargeKafkaRun.Result result = new LargeKafkaRun(layout, folder, Servers.kafka(), rows).run();
            print(result);
            result.largeRows().faults().forEach(fault -> faults.add("the large file: " + fault));
            result.smallRows().faults().forEach(fault -> faults.add("the small files: " + fault));
        } catch (BenchException e) {
            faults.add(String.valueOf(e.getMessage()));
        }
        return Verdict.announce(faults, folder);
    }

    private void print(LargeKafkaRun.Result result) throws IOException, InterruptedException {
        List<Duration> delays = result.smallDelays();
        System.out.println("| input | good rows | lost | doubled | from drop to report |");
        System.out.println("|---|--:|--:|--:|---|");
        printRow(
                String.format(Locale.ROOT, "one file of %,d rows", rows),
                result.largeRows(),
                seconds(result.largeTime()));
        printRow(
                "%d files of %d rows meanwhile, and one before".formatted(delays.size(), SmallFiles.ROWS),
                result.smallRows(),
                "median " + seconds(delays.get(delays.size() / 2)) + ", worst " + seconds(delays.getLast()));
        System.out.printf("%nThe broker shares the machine: %s, %s.%n", Machine.hardware(), Machine.jdk());
    }

    private static void printRow(String input, RowTally.Counts rows, String time) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,d | %,d | %s |%n",
                input,
                rows.expected(),
                rows.lost(),
                rows.doubled(),
                time);
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.2f s", time.toMillis() / 1000.0);
    }
}

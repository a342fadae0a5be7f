package org.feedmill.bench.crash;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Dice;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Machine;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.Verdict;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command behind {@code bench/crash}. */
@Command(
        name = "bench/crash",
        description = "Kills Feedmill while it delivers over SFTP, Kafka, SQL and folders, and audits what arrived.",
        sortOptions = false)
public final class CrashCommand implements Callable<Integer> {
    @Option(
            names = "--kills",
            paramLabel = "N",
            description = "Kills, half with one instance and half with two (default: ${DEFAULT-VALUE}).")
    private int kills = 200;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Decides the files and the waits before the kills (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private CrashCommand() {}

    public static void main(String[] args) {
        System.exit(new CommandLine(new CrashCommand()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        if (kills < 2) {
            System.err.println("bench: --kills must be at least 2");
            return ExitCode.USAGE;
        }
        Layout layout = Layout.ofThisRun();
        Path folder = Folders.fresh(layout.data().resolve("crash"));
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        launcher.ensureBuilt(folder);

        Instant start = Instant.now();
        Dice dice = new Dice(seed);
        List<CrashRun.Result> results = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Scenario scenario : Scenario.values()) {
            try (CrashRun run = new CrashRun(scenario, layout, folder, dice)) {
                CrashRun.Result result = run.run(launcher, scenario == Scenario.SQLITE ? kills / 2 : kills - kills / 2);
                results.add(result);
                result.faults().forEach(fault -> faults.add(scenario.title() + ": " + fault));
            } catch (BenchException e) {
                faults.add(scenario.title() + ": " + e.getMessage());
            }
        }
        System.out.println(CrashTable.of(results));
        System.out.printf(
                "Seed %d, %d s, on %s, %s.%n",
                seed, Duration.between(start, Instant.now()).toSeconds(), Machine.hardware(), Machine.jdk());
        return Verdict.announce(faults, folder);
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.feedmill.bench.calls.CallsWorkload;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command behind {@code bench/run}. */
@Command(
        name = "bench/run",
        description = "Times Feedmill and its peers, checks that their outputs agree, and prints a Markdown table.",
        sortOptions = false)
public final class Bench implements Callable<Integer> {
    @Option(names = "--rows", paramLabel = "N", description = "Rows of input (default: ${DEFAULT-VALUE}).")
    private int rows = 10_000_000;

    @Option(names = "--runs", paramLabel = "N", description = "Runs of each contender (default: ${DEFAULT-VALUE}).")
    private int runs = 3;

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "Contenders to run (default: all).")
    private List<String> only = new ArrayList<>();

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private final Layout layout;

    private Bench(Layout layout) {
        this.layout = layout;
    }

    public static void main(String[] args) {
        Layout layout =
                new Layout(Path.of(System.getProperty("bench.home", "bench")).toAbsolutePath());
        System.exit(new CommandLine(new Bench(layout)).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rows < 1 || runs < 1) {
            return fail(ExitCode.USAGE, "--rows and --runs must be at least 1");
        }
        Workload workload = new CallsWorkload(layout, rows);
        List<String> names = workload.contenders().stream().map(Contender::name).toList();
        if (!names.containsAll(only)) {
            return fail(ExitCode.USAGE, "--only takes any of " + String.join(",", names));
        }
        List<Contender> chosen = workload.contenders().stream()
                .filter(contender -> only.isEmpty() || only.contains(contender.name()))
                .toList();
        try {
            Path input = workload.input();
            Results results = new Race(input, layout.data()).run(chosen, runs);
            System.out.print(MarkdownReport.of(workload.title(), input, results));
            return ExitCode.OK;
        } catch (BenchException e) {
            return fail(ExitCode.SOFTWARE, String.valueOf(e.getMessage()));
        }
    }

    private static int fail(int status, String message) {
        System.err.println("bench: " + message);
        return status;
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.calls.FilesWorkload;
import org.feedmill.bench.calls.StartWorkload;
import org.feedmill.bench.calls.WorkbookWorkload;
import org.feedmill.bench.flows.FlowsWorkload;
import org.feedmill.bench.groups.GroupsWorkload;
import org.feedmill.bench.groups.OrdersWorkload;
import org.feedmill.bench.interfaces.InterfacesBenchmark;
import org.feedmill.bench.kafka.KafkaWorkload;
import org.feedmill.bench.payments.PaymentsWorkload;
import org.feedmill.bench.scale.ScaleBenchmark;
import org.feedmill.bench.wide.WideBenchmark;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The command behind {@code bench/run}. */
@Command(
        name = "bench/run",
        description = "Times Feedmill and its peers, checks that their outputs agree, and prints Markdown tables.",
        sortOptions = false)
public final class Bench implements Callable<Integer> {
    private static final int TEXT_ROWS = 10_000_000;
    private static final int GROUPED_ROWS = 3_000_000;
    private static final int WORKBOOK_ROWS = 1_000_000;
    private static final int SHORTER_ROWS = 2_000_000;
    private static final int FILES_ROWS = 20_000 * FilesWorkload.ROWS_PER_FILE;

    @Option(
            names = "--workload",
            paramLabel = "NAME",
            split = ",",
            description = "Workloads to run (default: all but scale).")
    private List<String> workloads = new ArrayList<>();

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "Rows of input (default: " + TEXT_ROWS + "; for groups " + GROUPED_ROWS + "; for workbook "
                    + WORKBOOK_ROWS + ", and at most a full sheet; for wide, kafka and interfaces " + SHORTER_ROWS
                    + "; for files "
                    + FILES_ROWS + ").")
    private @Nullable Integer rows;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Runs of each contender (default: " + Choice.USUAL_RUNS + "; for inputs of "
                    + StartWorkload.ROWS + " rows, " + StartWorkload.RUNS + ").")
    private @Nullable Integer runs;

    @Option(names = "--only", paramLabel = "NAME", split = ",", description = "Contenders to run (default: all).")
    private List<String> only = new ArrayList<>();

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private final Layout layout;

    private Bench(Layout layout) {
        this.layout = layout;
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Bench(Layout.ofThisRun())).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Choice choice = new Choice(only, runs);
        if (rowsOr(1) < 1 || choice.runsOr(1) < 1) {
            return fail(ExitCode.USAGE, "--rows and --runs must be at least 1");
        }
        List<Benchmark> all = benchmarks();
        List<String> names = all.stream().map(Benchmark::name).toList();
        if (!names.containsAll(workloads)) {
            return fail(ExitCode.USAGE, "--workload takes any of " + String.join(",", names));
        }
        List<Benchmark> chosen = all.stream()
                .filter(each -> workloads.isEmpty() ? each.runsByDefault() : workloads.contains(each.name()))
                .toList();
        List<String> contenderNames = chosen.stream()
                .flatMap(benchmark -> benchmark.contenderNames().stream())
                .distinct()
                .toList();
        if (!contenderNames.containsAll(only)) {
            return fail(ExitCode.USAGE, "--only takes any of " + String.join(",", contenderNames));
        }
        try {
            for (Benchmark benchmark : chosen) {
                if (benchmark.contenderNames().stream().anyMatch(choice::includes)) {
                    System.out.println(benchmark.run(choice));
                }
            }
            return ExitCode.OK;
        } catch (BenchException e) {
            return fail(ExitCode.SOFTWARE, String.valueOf(e.getMessage()));
        }
    }

    private List<Benchmark> benchmarks() {
        return List.of(
                new CallsWorkload(layout, rowsOr(TEXT_ROWS)),
                new WorkbookWorkload(layout, rowsOr(WORKBOOK_ROWS)),
                new PaymentsWorkload(layout, rowsOr(TEXT_ROWS)),
                new FlowsWorkload(layout, rowsOr(TEXT_ROWS)),
                new GroupsWorkload(layout, rowsOr(GROUPED_ROWS)),
                new OrdersWorkload(layout, rowsOr(TEXT_ROWS)),
                new WideBenchmark(layout, rowsOr(SHORTER_ROWS)),
                new FilesWorkload(layout, rowsOr(FILES_ROWS)),
                new KafkaWorkload(layout, rowsOr(SHORTER_ROWS)),
                new StartWorkload(layout),
                new InterfacesBenchmark(layout, rowsOr(SHORTER_ROWS)),
                new ScaleBenchmark(
                        layout,
                        new ScaleBenchmark.Sizes(
                                rowsOr(TEXT_ROWS), rowsOr(WORKBOOK_ROWS), rowsOr(GROUPED_ROWS), rowsOr(FILES_ROWS))));
    }

    private int rowsOr(int usual) {
        return Objects.requireNonNullElse(rows, usual);
    }

    private static int fail(int status, String message) {
        System.err.println("bench: " + message);
        return status;
    }
}

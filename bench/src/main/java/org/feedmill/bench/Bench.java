package org.feedmill.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.calls.WorkbookWorkload;
import org.feedmill.bench.flows.FlowsWorkload;
import org.feedmill.bench.groups.GroupsWorkload;
import org.feedmill.bench.groups.OrdersWorkload;
import org.feedmill.bench.payments.PaymentsWorkload;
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

    @Option(names = "--workload", paramLabel = "NAME", split = ",", description = "Workloads to run (default: all).")
    private List<String> workloads = new ArrayList<>();

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "Rows of input (default: " + TEXT_ROWS + "; for groups " + GROUPED_ROWS + "; for workbook "
                    + WORKBOOK_ROWS + ", and at most a full sheet).")
    private @Nullable Integer rows;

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
        System.exit(new CommandLine(new Bench(Layout.ofThisRun())).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        int textRows = Objects.requireNonNullElse(rows, TEXT_ROWS);
        if (textRows < 1 || runs < 1) {
            return fail(ExitCode.USAGE, "--rows and --runs must be at least 1");
        }
        List<Workload> all = List.of(
                new CallsWorkload(layout, textRows),
                new WorkbookWorkload(layout, Objects.requireNonNullElse(rows, WORKBOOK_ROWS)),
                new PaymentsWorkload(layout, textRows),
                new FlowsWorkload(layout, textRows),
                new GroupsWorkload(layout, Objects.requireNonNullElse(rows, GROUPED_ROWS)),
                new OrdersWorkload(layout, textRows));
        List<String> workloadNames = all.stream().map(Workload::name).toList();
        if (!workloadNames.containsAll(workloads)) {
            return fail(ExitCode.USAGE, "--workload takes any of " + String.join(",", workloadNames));
        }
        List<Workload> chosen = choose(all, Workload::name, workloads);
        List<String> contenderNames = chosen.stream()
                .flatMap(workload -> workload.contenders().stream())
                .map(Contender::name)
                .distinct()
                .toList();
        if (!contenderNames.containsAll(only)) {
            return fail(ExitCode.USAGE, "--only takes any of " + String.join(",", contenderNames));
        }
        try {
            for (Workload workload : chosen) {
                run(workload);
            }
            return ExitCode.OK;
        } catch (BenchException e) {
            return fail(ExitCode.SOFTWARE, String.valueOf(e.getMessage()));
        }
    }

    private void run(Workload workload) throws IOException, InterruptedException {
        List<Contender> contenders = choose(workload.contenders(), Contender::name, only);
        if (contenders.isEmpty()) {
            return;
        }
        List<String> proofs = workload.prove(contenders);
        Race race = new Race(workload.input(), layout.data(), workload.expectedOutcomes());
        System.out.println(MarkdownReport.of(workload, race.run(contenders, runs), proofs));
    }

    /** No names means all. */
    private static <T> List<T> choose(List<T> all, Function<T, String> nameOf, List<String> names) {
        return all.stream()
                .filter(each -> names.isEmpty() || names.contains(nameOf.apply(each)))
                .toList();
    }

    private static int fail(int status, String message) {
        System.err.println("bench: " + message);
        return status;
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Lays out results as Markdown. A ratio over 1 means that the baseline is faster. */
final class MarkdownReport {
    private MarkdownReport() {}

    static String of(Workload workload, Results results, List<String> proofs) throws IOException, InterruptedException {
        return String.format(
                Locale.ROOT,
                """
                ### %s

                %s
                - Input: %,.1f MB. Every run gave %s %,d records and rejected %,d rows.
                %s- Times: whole process, median of %d.
                - Machine: %s.
                - JDK: %s.
                """,
                workload.title(),
                table(results, workload.baselines()),
                Files.size(workload.input()) / 1e6,
                results.heldToGenerator() ? "the expected" : "the same",
                results.outcome().accepted().records(),
                results.outcome().rejected(),
                proofs.stream().map(proof -> "- " + proof + "\n").collect(Collectors.joining()),
                results.rounds(),
                Machine.hardware(),
                Machine.jdk());
    }

    private static String table(Results results, List<String> wantedBaselines) {
        Set<String> contenders = results.seconds().keySet();
        List<String> baselines =
                wantedBaselines.stream().filter(contenders::contains).toList();

        StringBuilder table = new StringBuilder("| contender | seconds | min-max |");
        baselines.forEach(baseline -> table.append(" time / ").append(baseline).append(" |"));
        table.append("\n|---|--:|--:|").append("--:|".repeat(baselines.size())).append('\n');
        for (String name : contenders) {
            double median = results.median(name);
            table.append(String.format(
                    Locale.ROOT, "| %s | %.2f | %.2f-%.2f |", name, median, results.min(name), results.max(name)));
            for (String baseline : baselines) {
                table.append(String.format(Locale.ROOT, " %.2fx |", median / results.median(baseline)));
            }
            table.append('\n');
        }
        return table.toString();
    }
}

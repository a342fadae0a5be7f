package org.feedmill.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** Lays out results as Markdown. A ratio over 1 means that the baseline is faster. */
public final class MarkdownReport {
    private MarkdownReport() {}

    static String of(Workload workload, Results results, List<String> proofs) throws IOException, InterruptedException {
        List<String> notes = new ArrayList<>();
        notes.add(String.format(
                Locale.ROOT,
                "Input: %,.1f MB. Every run gave %s %,d records and rejected %,d rows.",
                PathUtils.sizeOf(workload.input()) / 1e6,
                results.heldToGenerator() ? "the expected" : "the same",
                results.outcome().accepted().records(),
                results.outcome().rejected()));
        notes.addAll(proofs);
        return section(workload.title(), table(results, workload.baselines()), notes, results.rounds());
    }

    public static String section(String title, String table, List<String> notes, int rounds)
            throws IOException, InterruptedException {
        return String.format(
                Locale.ROOT,
                """
                ### %s

                %s
                %s- Times: whole process, median of %d.
                - Machine: %s.
                - JDK: %s.
                """,
                title,
                table,
                notes.stream().map(note -> "- " + note + "\n").collect(Collectors.joining()),
                rounds,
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
            table.append("| %s | %s |".formatted(name, results.timeCells(name)));
            for (String baseline : baselines) {
                table.append(String.format(Locale.ROOT, " %.2fx |", median / results.median(baseline)));
            }
            table.append('\n');
        }
        return table.toString();
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Lays out results as Markdown. A ratio over 1 means that Feedmill is faster. */
final class MarkdownReport {
    private MarkdownReport() {}

    static String of(String title, Path input, Results results) throws IOException, InterruptedException {
        return String.format(
                Locale.ROOT,
                """
                ### %s

                %s
                - Input: %,.1f MB. Every run gave the same %,d records and rejected %,d rows.
                - Times: whole process, median of %d.
                - Machine: %s.
                - JDK: %s.
                """,
                title,
                table(results),
                Files.size(input) / 1e6,
                results.outcome().accepted().records(),
                results.outcome().rejected(),
                results.rounds(),
                Machine.hardware(),
                Machine.jdk());
    }

    private static String table(Results results) {
        Set<String> contenders = results.seconds().keySet();
        List<String> baselines = Stream.of(FeedmillConvert.NAME, FeedmillFeed.NAME)
                .filter(contenders::contains)
                .toList();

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

package org.feedmill.bench.crash;

import java.util.List;
import java.util.Locale;

/** The crash run's results as a Markdown table. */
final class CrashTable {
    private CrashTable() {}

    static String of(List<CrashRun.Result> results) {
        StringBuilder table = new StringBuilder("""
                | deployment | kills | in an unfinished import | feed | files | good rows | lost | doubled |
                |---|--:|--:|---|--:|--:|--:|--:|
                """);
        for (CrashRun.Result result : results) {
            String deployment = "%s | %d | %d".formatted(result.scenario().title(), result.kills(), result.hits());
            for (Audit audit : result.audits()) {
                table.append(String.format(
                        Locale.ROOT,
                        "| %s | %s | %,d | %,d | %,d | %,d |\n",
                        deployment,
                        audit.feed(),
                        audit.files(),
                        audit.rows().expected(),
                        audit.rows().lost(),
                        audit.rows().doubled()));
                deployment = "| |";
            }
        }
        return table.toString();
    }
}

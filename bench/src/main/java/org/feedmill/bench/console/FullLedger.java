package org.feedmill.bench.console;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;

/** Fills a ledger with copies of its one import, spread over the 29 days before it. */
final class FullLedger {
    private static final long SPAN_MICROS = Duration.ofDays(29).toMillis() * 1000;

    private FullLedger() {}

    /** The id of a copy. They go back in time as their numbers rise. */
    static String idOf(int copy) {
        return "20000101T000000000-" + (100_000_000_000L + copy);
    }

    /** Of each hundred, one is refused and nine are partial. None is a duplicate. */
    static void fill(String url, int imports) throws SQLException {
        String copies = "with recursive copies (n) as (select 1 union all select n + 1 from copies where n < %d) "
                .formatted(imports - 1);
        String id = "'20000101T000000000-' || (100000000000 + n)";
        try (Connection ledger = DriverManager.getConnection(url);
                Statement sql = ledger.createStatement()) {
            sql.execute(copies + """
                    insert into feedmill_imports (id, feed, file, received, step, epoch, input_version, basis, allows_duplicate)
                    select %s, feed, 'statement-' || n || '.csv', received - cast(n as bigint) * %d, step, epoch, input_version, basis, 0
                    from feedmill_imports, copies order by n desc""".formatted(id, SPAN_MICROS / imports));
            sql.execute(copies + """
                    insert into feedmill_verdicts (id, import_id, file, status, accepted, rejected, skipped, report)
                    select %1$s, %1$s, 'statement-' || n || '.csv',
                      case when n %% 100 = 0 then 'REFUSED' when n %% 10 = 0 then 'PARTIAL' else 'DELIVERED' end,
                      accepted, rejected, skipped, report
                    from feedmill_verdicts, copies order by n desc""".formatted(id));
            if (url.startsWith("jdbc:postgresql")) {
                // PostgreSQL would do so by itself within a minute.
                sql.execute("analyze");
            }
        }
    }
}

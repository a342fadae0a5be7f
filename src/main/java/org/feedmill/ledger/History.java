package org.feedmill.ledger;

import static org.feedmill.ledger.Ledger.micros;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.feedmill.Report;
import org.feedmill.Status;
import org.jspecify.annotations.Nullable;

/** What a person asks of a ledger with many imports: pages of them, and their sums over time. */
public record History(Ledger ledger) {
    private static final long MICROS_PER_MILLI = 1000;

    /**
     * Which imports are wanted. Empty text takes any.
     *
     * @param status a word of {@link Statuses}; an archive has that of each of its entries
     * @param name a part of the file's name; ASCII letters match in either case
     */
    public record Filter(String feed, String status, String name) {}

    /** The files of one status that were received in the period from this time on, and their rows. */
    public record Sum(Instant start, Status status, long files, long accepted, long rejected) {}

    /** The newest first, from the one that follows the last of the page before, if there was one. */
    public List<Import> page(Filter filter, @Nullable Import last, int most) {
        List<Object> values = new ArrayList<>(
                last == null ? List.of(Long.MAX_VALUE, "") : List.of(micros(last.received()), last.id()));
        StringBuilder condition = new StringBuilder("(received, i.id) < (?, ?)");
        BiConsumer<String, String> require = (sql, value) -> {
            if (!value.isEmpty()) {
                condition.append(" and ").append(sql);
                values.add(value);
            }
        };
        require.accept("feed = ?", filter.feed);
        require.accept("lower(file) like '%' || lower(?) || '%' escape '!'", filter.name.replaceAll("[!%_]", "!$0"));
        switch (filter.status) {
            case "held" -> condition.append(" and held = 1 and " + Ledger.UNFINISHED);
            case "waiting" -> condition.append(" and held = 0 and " + Ledger.UNFINISHED);
            case "given-up" -> condition.append(" and step = 'GIVEN_UP'");
            default ->
                require.accept(
                        "step = 'DONE' and exists (select 1 from feedmill_verdicts v where v.import_id = i.id and v.status = ?)",
                        filter.status.toUpperCase(Locale.ROOT));
        }
        values.add(most);
        return ledger.imports(condition + " order by received desc, i.id desc limit ?", values.toArray());
    }

    /** An import's verdicts, as one for each status. They have no file or report. */
    public List<Verdict> summed(String importId) {
        return ledger.database()
                .query(
                        "select status, sum(accepted), sum(rejected), sum(skipped), min(cause) from feedmill_verdicts where import_id = ? group by status",
                        row -> new Verdict(
                                importId,
                                "",
                                Status.valueOf(row.getString(1)),
                                new Report.Rows(row.getLong(2), row.getLong(3), row.getLong(4)),
                                row.getString(5),
                                ""),
                        importId);
    }

    /** The finished imports of a feed, or of all if that is empty, in periods from a time on. */
    public List<Sum> sums(String feed, Instant from, Duration period) {
        long length = period.toMillis() * MICROS_PER_MILLI;
        return ledger.database()
                .query(
                        "select (received - ?) / ?, status, count(*), sum(accepted), sum(rejected) from feedmill_imports i"
                                + " join feedmill_verdicts v on v.import_id = i.id where received >= ? and step = 'DONE' and ? in ('', feed) group by 1, 2",
                        row -> new Sum(
                                from.plus(period.multipliedBy(row.getLong(1))),
                                Status.valueOf(row.getString(2)),
                                row.getLong(3),
                                row.getLong(4),
                                row.getLong(5)),
                        micros(from),
                        length,
                        micros(from),
                        feed);
    }

    /** When the last file came of which a feed has delivered any rows. */
    public Optional<Instant> lastDelivered(String feed) {
        return ledger
                .imports(
                        "feed = ? and step = 'DONE' and exists (select 1 from feedmill_verdicts v where v.import_id = i.id"
                                + " and v.status in ('DELIVERED', 'PARTIAL')) order by received desc limit 1",
                        feed)
                .stream()
                .map(Import::received)
                .findFirst();
    }
}

package org.feedmill.ledger;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.Status;
import org.jspecify.annotations.Nullable;

/** What has happened to each import. Anyone may read it; writing takes an {@link Instance} and an {@link Ownership}. */
public final class Ledger implements AutoCloseable {
    static final String UNFINISHED = "step not in ('DONE', 'GIVEN_UP')";

    private final Database database;
    private final String select;

    /** Opens the ledger, and creates it if need be. The settings' home folder must be there. */
    public Ledger(LedgerSettings settings) {
        this.database = settings.newDatabase();
        this.select = "select i.*, n.id as live_owner from feedmill_imports i left join feedmill_instances n"
                + " on n.id = i.owner and n.expires > " + database.now() + " where ";
        Schema.migrate(database);
    }

    /** A time as {@code received} holds it. */
    static long micros(Instant time) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, time);
    }

    Database database() {
        return database;
    }

    /**
     * Makes the writes for several imports in one commit. If it throws, their tries are over, as an {@link Ownership} may then be
     * ahead of its row.
     */
    public <T> void inOneCommit(Collection<T> imports, Consumer<T> write) {
        if (!imports.isEmpty()) {
            database.inTransaction(() -> imports.forEach(write));
        }
    }

    public Optional<Import> find(String id) {
        return imports("i.id = ?", id).stream().findFirst();
    }

    /** The import of this id, or the one with an entry of this id. That there is none is the user's mistake. */
    public Import require(String id) {
        return find(id).or(() -> imports("i.id = (select import_id from feedmill_verdicts where id = ?)", id).stream()
                        .findFirst())
                .orElseThrow(() -> new FeedmillException(
                        FeedmillException.Kind.TEMPLATE,
                        "There is no import " + id + ". 'feedmill status' lists them."));
    }

    /** Those of a feed, in order of arrival. */
    public List<Import> unfinished(String feed) {
        return imports("feed = ? and " + UNFINISHED + " order by received", feed);
    }

    /** Those of all feeds, in order of arrival. */
    public List<Import> unfinished() {
        return imports(UNFINISHED + " order by received");
    }

    /** The latest finished imports of a feed or of all, the newest first. */
    public List<Import> finished(@Nullable String feed, int most) {
        String rest = "step in ('DONE', 'GIVEN_UP') order by received desc limit ?";
        return feed == null ? imports(rest, most) : imports("feed = ? and " + rest, feed, most);
    }

    /** The imports that repeat this import or entry. */
    public List<Import> replaysOf(String id) {
        return imports("replay_of = ? order by received", id);
    }

    List<Import> imports(String condition, Object... values) {
        return database.query(
                select + condition,
                row -> new Import(
                        row.getString("id"),
                        row.getString("feed"),
                        row.getString("file"),
                        Instant.EPOCH.plus(row.getLong("received"), ChronoUnit.MICROS),
                        Step.valueOf(row.getString("step")),
                        row.getString("live_owner"),
                        row.getLong("epoch"),
                        row.getInt("held") != 0,
                        row.getString("cause"),
                        row.getInt("strikes"),
                        row.getInt("faults"),
                        row.getString("input_version"),
                        row.getString("basis"),
                        row.getString("replay_of"),
                        row.getInt("allows_duplicate") != 0),
                values);
    }

    /** An import's verdicts under the id that {@link #require} has taken: all of them, or that entry's. */
    public List<Verdict> verdicts(Import row, String id) {
        return verdicts(row.id()).stream()
                .filter(verdict -> verdict.id().startsWith(id))
                .toList();
    }

    /** None before the import is checked, and several for an archive. */
    public List<Verdict> verdicts(String importId) {
        return database.query(
                "select * from feedmill_verdicts where import_id = ? order by id",
                row -> new Verdict(
                        row.getString("id"),
                        row.getString("file"),
                        Status.valueOf(row.getString("status")),
                        new Report.Rows(row.getLong("accepted"), row.getLong("rejected"), row.getLong("skipped")),
                        row.getString("cause"),
                        row.getString("report")),
                importId);
    }

    /** Those of the datasets first. */
    public List<Handover> handovers(String importId) {
        return database.query(
                "select * from feedmill_handovers where import_id = ? order by phase desc, target",
                row -> new Handover(
                        Step.valueOf(row.getString("phase")),
                        row.getString("target"),
                        Handover.State.valueOf(row.getString("state")),
                        row.getString("ticket"),
                        row.getString("token")),
                importId);
    }

    @Override
    public void close() {
        database.close();
    }
}

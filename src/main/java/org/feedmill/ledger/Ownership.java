package org.feedmill.ledger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One try at an import. Each write is durable, and throws {@link TakenOverException} if a later try has begun. */
public final class Ownership {
    /** Tells whose content a file's is. */
    @FunctionalInterface
    public interface Contents {
        /** The id of the verdict that first had this content in the feed, which may now be the given one. */
        String firstWith(String contentKey, String verdictId);
    }

    private final Ledger ledger;
    private final Database database;
    private final String owner;
    private final Import row;
    private Step step;
    private String inputVersion;

    Ownership(Ledger ledger, String owner, Import row) {
        this.ledger = ledger;
        this.database = ledger.database();
        this.owner = owner;
        this.row = row;
        this.step = row.step();
        this.inputVersion = row.inputVersion();
    }

    /** The row as it stood when this try began. */
    public Import row() {
        return row;
    }

    public String id() {
        return row.id();
    }

    public Step step() {
        return step;
    }

    public String inputVersion() {
        return inputVersion;
    }

    /** Those of this try and earlier ones. A later try's are never seen, as its owner's work must not be undone. */
    public List<Handover> handovers() {
        List<Handover> handovers = ledger.handovers(row.id());
        if (!database.finds("select 1 from feedmill_imports where id = ? and epoch = ?", row.id(), row.epoch())) {
            throw new TakenOverException(row.id());
        }
        return handovers;
    }

    /** Whether another unfinished import of the feed has this handover's ticket, and may yet have to resolve it. */
    public boolean othersAwait(Handover handover) {
        return database.finds(
                "select 1 from feedmill_imports i join feedmill_handovers h on h.import_id = i.id where feed = ? and "
                        + Ledger.UNFINISHED
                        + " and id <> ? and target = ? and ticket = ? and state in ('PREPARED', 'DOUBTED') limit 1",
                row.feed(),
                row.id(),
                handover.target(),
                handover.ticket());
    }

    public List<Verdict> verdicts() {
        return ledger.verdicts(row.id());
    }

    public void beginConversion() {
        set("strikes = strikes + 1");
    }

    /** Records the verdicts, in place of any earlier ones, together with the content keys that they take. */
    public void check(String version, String basis, Function<Contents, List<Verdict>> judge) {
        database.inTransaction(() -> {
            set("step = 'CHECKED', input_version = ?, basis = ?, strikes = 0", version, basis);
            deleteFrom("feedmill_verdicts", "feedmill_contents");
            for (Verdict verdict : judge.apply(this::firstWith)) {
                database.update(
                        "insert into feedmill_verdicts values (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        verdict.id(),
                        row.id(),
                        verdict.file(),
                        verdict.status().name(),
                        verdict.rows().accepted(),
                        verdict.rows().rejected(),
                        verdict.rows().skipped(),
                        verdict.cause(),
                        verdict.report());
            }
        });
        step = Step.CHECKED;
        inputVersion = version;
    }

    private String firstWith(String contentKey, String verdictId) {
        return database.query(
                        "insert into feedmill_contents values (?, ?, ?, ?) on conflict (feed, content_key)"
                                + " do update set feed = excluded.feed returning verdict_id",
                        found -> found.getString(1),
                        row.feed(),
                        contentKey,
                        row.id(),
                        verdictId)
                .getFirst();
    }

    /** Records a step, and the handovers that have changed. */
    public void record(Step reached, List<Handover> changed) {
        database.inTransaction(() -> {
            set("step = ?", reached.name());
            for (Handover handover : changed) {
                database.update(
                        "insert into feedmill_handovers values (?, ?, ?, ?, ?, ?) on conflict (import_id, phase, target)"
                                + " do update set state = excluded.state, ticket = excluded.ticket, token = excluded.token",
                        row.id(),
                        handover.phase().name(),
                        handover.target(),
                        handover.state().name(),
                        handover.ticket(),
                        handover.token());
            }
        });
        step = reached;
    }

    /** Drops a handover that has left nothing at its target. */
    public void forget(Handover handover) {
        database.inTransaction(() -> {
            requireOwn();
            database.update(
                    "delete from feedmill_handovers where import_id = ? and phase = ? and target = ?",
                    row.id(),
                    handover.phase().name(),
                    handover.target());
        });
    }

    /** Ends the try with the import still this instance's. With no cause, nothing is wrong with it. */
    public void pause(@Nullable String cause) {
        set("cause = ?, strikes = 0", cause);
    }

    /** As {@link #pause}, for a fault that counts towards a hold. */
    public void fail(String cause) {
        set("cause = ?, strikes = 0, faults = faults + 1", cause);
    }

    /** Leaves the import until a user replays it. */
    public void hold(String cause) {
        set("held = 1, owner = null, cause = ?, strikes = 0, faults = 0", cause);
    }

    /**
     * Records a user's word on what is in doubt, and ends the try.
     *
     * @param hasArrived true if the targets that cannot tell have it; false if it is to go out, whatever has changed
     */
    public void decide(boolean hasArrived) {
        database.inTransaction(() -> {
            set("input_version = '', basis = ?", hasArrived ? row.basis() : "");
            database.update(
                    "update feedmill_handovers set state = ? where import_id = ? and state = 'DOUBTED'",
                    (hasArrived ? Handover.State.DONE : Handover.State.BEGUN).name(),
                    row.id());
        });
    }

    public void finish() {
        set("step = 'DONE', owner = null, cause = null");
        step = Step.DONE;
    }

    /** Ends the import unfinished. Unless a target may have its datasets, its content may come again. */
    public void giveUp(String cause) {
        database.inTransaction(() -> {
            set("step = 'GIVEN_UP', owner = null, cause = ?", cause);
            if (handovers().stream().noneMatch(Handover::mayHaveDatasets)) {
                deleteFrom("feedmill_contents");
            }
        });
        step = Step.GIVEN_UP;
    }

    /** Removes an import of which nothing was sent, as if it had never come. */
    public void erase() {
        database.inTransaction(() -> {
            requireOwn();
            deleteFrom("feedmill_verdicts", "feedmill_contents", "feedmill_handovers");
            database.update("delete from feedmill_imports where id = ?", row.id());
        });
    }

    private void deleteFrom(String... tables) {
        for (String table : tables) {
            database.update("delete from " + table + " where import_id = ?", row.id());
        }
    }

    /** A write, so that the row stays this try's until the transaction ends. */
    private void requireOwn() {
        set("step = step");
    }

    private void set(String assignments, @Nullable Object... values) {
        List<@Nullable Object> all = new ArrayList<>(Arrays.asList(values));
        all.addAll(List.of(row.id(), owner, row.epoch()));
        if (database.update(
                        "update feedmill_imports set " + assignments + " where id = ? and owner = ? and epoch = ?",
                        all.toArray())
                == 0) {
            throw new TakenOverException(row.id());
        }
    }
}

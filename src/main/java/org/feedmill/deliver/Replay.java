package org.feedmill.deliver;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.feedmill.FeedmillException;
import org.feedmill.Status;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.LedgerException;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.TakenOverException;
import org.feedmill.ledger.Verdict;
import org.jspecify.annotations.Nullable;

/** What a user asks of one import: to resume it if it is unfinished, and else to import its input again. */
public record Replay(Instance instance, Word word) {
    private static final String GIVEN_UP = "A user gave it up.";

    /** What the user vouches for. */
    public enum Word {
        NONE,
        AGAIN,
        DELIVERED,
        GIVE_UP
    }

    /**
     * How it went.
     *
     * @param importId the import that was resumed, or the new one
     * @param verdict null while it is unfinished
     * @param note what was done in place of importing, if anything
     */
    public record Result(
            String importId,
            @Nullable Status verdict,
            @Nullable String note) {}

    /** Throws a {@code FeedmillException} that says why not. The function gives the feed of a name, if that is on here. */
    public Result run(String id, Function<String, Optional<Feed>> feeds, Secrets secrets) {
        try {
            Optional<Feed> feed = feeds.apply(instance.ledger().require(id).feed());
            return feed.isEmpty()
                    ? decide(id, Optional.empty())
                    : feed.get().inTurn(replays -> decide(id, Optional.of(replays)));
        } catch (IOException | LedgerException | TakenOverException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.TARGET,
                    "Cannot replay " + id + ": "
                            + (e instanceof TakenOverException ? e.getMessage() : secrets.causeOf(e)));
        }
    }

    private Result decide(String id, Optional<Replays> feed) throws IOException {
        Import row = instance.ledger().require(id);
        return row.step().isFinal() ? repeat(row, id, feed, instance.ledger()) : resume(row, feed);
    }

    private Result resume(Import row, Optional<Replays> feed) throws IOException {
        Ledger ledger = instance.ledger();
        if (row.isRunning()) {
            throw wrongCall(row.id() + " is being imported now.");
        }
        if (word == Word.DELIVERED && !row.isInDoubt(ledger.handovers(row.id()))) {
            throw wrongCall("No target's outcome is unknown for " + row.id()
                    + ". Replay it with no option, or with --give-up.");
        }
        Ownership own = take(row, instance);
        if (word == Word.GIVE_UP) {
            if (feed.isPresent()) {
                feed.get().giveUp(own, GIVEN_UP);
            } else {
                own.giveUp(GIVEN_UP);
            }
            List<String> reached = targetsReached(row, ledger);
            return new Result(
                    row.id(),
                    null,
                    row.id() + " is given up."
                            + (reached.isEmpty()
                                    ? ""
                                    : " Its rows may have reached " + String.join(" and ", reached)
                                            + ", so the same file would be a duplicate."));
        }
        if (word == Word.AGAIN || word == Word.DELIVERED) {
            own.decide(word == Word.DELIVERED);
            own = take(ledger.require(row.id()), instance);
        }
        if (feed.isEmpty() || !feed.get().canResume(row)) {
            own.pause(null);
            return new Result(
                    row.id(),
                    null,
                    row.id() + " is no longer held. The instance that has its feed and its input goes on with it.");
        }
        feed.get().resume(own);
        return outcomeOf(row.id(), ledger);
    }

    private static Ownership take(Import row, Instance instance) {
        return instance.take(row)
                .orElseThrow(() -> wrongCall(row.id() + " has just been taken up by its feed. Look at its status."));
    }

    private Result repeat(Import row, String id, Optional<Replays> feed, Ledger ledger) throws IOException {
        if (word == Word.DELIVERED || word == Word.GIVE_UP) {
            throw wrongCall(id + " is finished.");
        }
        List<Verdict> verdicts = ledger.verdicts(row, id);
        String subject =
                verdicts.size() == 1 ? verdicts.getFirst().id() : Objects.requireNonNullElse(row.replayOf(), id);
        if (word != Word.AGAIN) {
            requireUnsent(row, verdicts, subject, ledger);
        }
        if (feed.isEmpty()) {
            throw wrongCall(
                    id + " belongs to " + row.feed() + ", which is no feed that is on here. Send its file again.");
        }
        String replay = feed.get()
                .repeat(row, subject, word == Word.AGAIN || row.allowsDuplicate())
                .orElseThrow(() -> new FeedmillException(
                        FeedmillException.Kind.SOURCE, "The input of " + id + " is not kept here. Send it again."));
        return outcomeOf(replay, ledger);
    }

    private static void requireUnsent(Import row, List<Verdict> verdicts, String subject, Ledger ledger) {
        if (hasSent(row, verdicts, ledger)) {
            throw wrongCall(subject + " is " + Statuses.of(row, verdicts)
                    + ", and its targets have rows of it. To send them once more, add --again"
                    + (verdicts.size() > 1 ? "; or name a refused entry." : "."));
        }
        for (Import replay : ledger.replaysOf(subject)) {
            if (!replay.step().isFinal()) {
                throw wrongCall(subject + " is being replayed as " + replay.id() + ".");
            }
            List<Verdict> own = ledger.verdicts(replay.id());
            requireUnsent(replay, own, own.size() == 1 ? own.getFirst().id() : replay.id(), ledger);
        }
    }

    private static boolean hasSent(Import row, List<Verdict> verdicts, Ledger ledger) {
        return row.step() == Step.GIVEN_UP
                ? !targetsReached(row, ledger).isEmpty()
                : Statuses.verdictOf(verdicts) != Status.REFUSED;
    }

    private static List<String> targetsReached(Import row, Ledger ledger) {
        return ledger.handovers(row.id()).stream()
                .filter(Handover::mayHaveDatasets)
                .map(Handover::target)
                .toList();
    }

    private static Result outcomeOf(String id, Ledger ledger) {
        return new Result(
                id, ledger.require(id).step() == Step.DONE ? Statuses.verdictOf(ledger.verdicts(id)) : null, null);
    }

    private static FeedmillException wrongCall(String message) {
        return new FeedmillException(FeedmillException.Kind.TEMPLATE, message);
    }
}

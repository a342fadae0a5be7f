package org.feedmill.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.feedmill.FeedmillException;
import org.feedmill.Status;
import org.feedmill.camel.Runner;
import org.feedmill.deliver.Replays;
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
import picocli.CommandLine;

/** {@code feedmill replay}. It does the work itself, with the templates as they are now, whether or not the feeds are running. */
@CommandLine.Command(name = "replay", description = "Resume a held import, or import a refused one again.")
final class ReplayCommand implements Callable<Integer> {
    private static final String GIVEN_UP = "A user gave it up.";

    private final Terminal terminal;

    @CommandLine.Mixin
    RoutesOption routes = new RoutesOption();

    @CommandLine.ArgGroup
    Decision decision = new Decision();

    @CommandLine.Parameters(
            arity = "1..*",
            paramLabel = "IMPORT",
            description = "The ids that 'feedmill status' lists.")
    List<String> ids = new ArrayList<>();

    /** At most one of these. */
    static final class Decision {
        @CommandLine.Option(names = "--again", description = "Send it even if it has been delivered, or may have been.")
        boolean again;

        @CommandLine.Option(
                names = "--delivered",
                description = "Count a target whose outcome is unknown as having it.")
        boolean delivered;

        @CommandLine.Option(
                names = "--give-up",
                description = "End an unfinished import, and keep its input under .refused.")
        boolean giveUp;
    }

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Runner runner = routes.runner(terminal)) {
            Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
            Instance instance = runner.startForReplays();
            ExitStatus status = ExitStatus.DELIVERED;
            for (String id : ids) {
                status = status.or(replay(runner, instance, id));
            }
            return status.code();
        }
    }

    private ExitStatus replay(Runner runner, Instance instance, String id) {
        try {
            Import row = StatusCommand.find(instance.ledger(), id);
            Optional<Replays> feed = runner.replaysOf(row.feed());
            return row.step().isFinal() ? repeat(row, id, feed, instance.ledger()) : resume(row, feed, instance);
        } catch (FeedmillException e) {
            terminal.complain(String.valueOf(e.getMessage()));
            return ExitStatus.of(e);
        } catch (IOException | LedgerException | TakenOverException e) {
            terminal.complain("Cannot replay " + id + ": "
                    + runner.secrets()
                            .hide(
                                    e instanceof IOException system
                                            ? FeedmillException.reason(system)
                                            : String.valueOf(e.getMessage())));
            return ExitStatus.FAULT;
        }
    }

    private ExitStatus resume(Import row, Optional<Replays> feed, Instance instance) throws IOException {
        Ledger ledger = instance.ledger();
        if (row.isRunning()) {
            throw wrongCall(row.id() + " is being imported now.");
        }
        if (decision.delivered
                && row.step() != Step.PUBLISHED
                && ledger.handovers(row.id()).stream()
                        .noneMatch(handover -> handover.state() == Handover.State.DOUBTED)) {
            throw wrongCall("No target's outcome is unknown for " + row.id()
                    + ". Replay it with no option, or with --give-up.");
        }
        Ownership own = take(row, instance);
        if (decision.giveUp) {
            if (feed.isPresent()) {
                feed.get().giveUp(own, GIVEN_UP);
            } else {
                own.giveUp(GIVEN_UP);
            }
            List<String> reached = targetsReached(row, ledger);
            terminal.say(row.id() + " is given up."
                    + (reached.isEmpty()
                            ? ""
                            : " Its rows may have reached " + String.join(" and ", reached)
                                    + ", so the same file would be a duplicate."));
            return ExitStatus.DELIVERED;
        }
        if (decision.again || decision.delivered) {
            own.decide(decision.delivered);
            own = take(StatusCommand.find(ledger, row.id()), instance);
        }
        if (feed.isEmpty() || !feed.get().canResume(row)) {
            own.pause(null);
            terminal.say(
                    row.id() + " is no longer held. The instance that has its feed and its input goes on with it.");
            return ExitStatus.DELIVERED;
        }
        feed.get().resume(own);
        return outcomeOf(row.id(), ledger);
    }

    private static Ownership take(Import row, Instance instance) {
        return instance.take(row)
                .orElseThrow(() -> wrongCall(row.id() + " has just been taken up by its feed. Look at its status."));
    }

    private ExitStatus repeat(Import row, String id, Optional<Replays> feed, Ledger ledger) throws IOException {
        if (decision.delivered || decision.giveUp) {
            throw wrongCall(id + " is finished.");
        }
        List<Verdict> verdicts = ledger.verdicts(row.id()).stream()
                .filter(verdict -> verdict.id().startsWith(id))
                .toList();
        String subject = verdicts.size() == 1 ? verdicts.get(0).id() : Objects.requireNonNullElse(row.replayOf(), id);
        if (!decision.again) {
            requireUnsent(row, verdicts, subject, ledger);
        }
        if (feed.isEmpty()) {
            throw wrongCall(
                    id + " belongs to " + row.feed() + ", which is no feed that is on here. Send its file again.");
        }
        String replay = feed.get()
                .repeat(row, subject, decision.again || row.allowsDuplicate())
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
            requireUnsent(replay, own, own.size() == 1 ? own.get(0).id() : replay.id(), ledger);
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

    private static ExitStatus outcomeOf(String id, Ledger ledger) {
        return StatusCommand.find(ledger, id).step() == Step.DONE
                ? ExitStatus.of(Statuses.verdictOf(ledger.verdicts(id)))
                : ExitStatus.FAULT;
    }

    private static FeedmillException wrongCall(String message) {
        return new FeedmillException(FeedmillException.Kind.TEMPLATE, message);
    }
}

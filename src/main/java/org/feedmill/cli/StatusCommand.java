package org.feedmill.cli;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.feedmill.camel.Runner;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.LedgerException;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.Verdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill status}. It only reads, so it may run beside the feeds. */
@CommandLine.Command(
        name = "status",
        description = "List the imports that are unfinished and the latest ones, or show one.",
        footerHeading = "%nExamples:%n",
        footer = {"  feedmill status --feed calls -n 100", "  feedmill status 20240131T120000123-k3j9x0a7fq2m"})
final class StatusCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Mixin
    RoutesOption routes = new RoutesOption();

    @CommandLine.Option(names = "--feed", paramLabel = "FEED", description = "List only this feed's imports.")
    @Nullable
    String feed;

    @CommandLine.Option(
            names = {"-n", "--last"},
            paramLabel = "N",
            description = "How many finished imports to list. The default is 20.")
    int last = 20;

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "IMPORT",
            description = "The id of an import to show, with its report.")
    @Nullable
    String importId;

    StatusCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Runner runner = routes.runner(terminal)) {
            if (!runner.settings().mayHaveImports()) {
                terminal.say("There is no ledger in " + runner.settings().home()
                        + " yet. Run this in the folder where the feeds run.");
                return (importId == null ? ExitStatus.DELIVERED : ExitStatus.WRONG_CALL).code();
            }
            try (Ledger ledger = new Ledger(runner.settings())) {
                if (importId == null) {
                    list(ledger);
                } else {
                    show(ledger, ledger.require(importId), importId);
                }
                return ExitStatus.DELIVERED.code();
            } catch (LedgerException e) {
                terminal.complain(runner.secrets().hide(String.valueOf(e.getMessage())));
                return ExitStatus.FAULT.code();
            }
        }
    }

    /** The unfinished ones come last, where a terminal shows them. */
    private void list(Ledger ledger) {
        List<Import> rows = new ArrayList<>(ledger.finished(feed, Math.max(last, 0)));
        Collections.reverse(rows);
        rows.addAll(feed == null ? ledger.unfinished() : ledger.unfinished(feed));
        if (rows.isEmpty()) {
            terminal.say("There are no imports" + (feed == null ? "." : " of a feed named " + feed + "."));
            return;
        }
        Table table = new Table("IMPORT", "FEED", "FILE", "STATUS", "ACCEPTED", "REJECTED", "CAUSE");
        for (Import row : rows) {
            List<Verdict> verdicts = ledger.verdicts(row.id());
            if (row.step() == Step.DONE) {
                verdicts.forEach(it -> table.add(
                        it.id(),
                        row.feed(),
                        it.id().equals(row.id()) ? it.file() : row.file() + "/" + it.file(),
                        it.status().label(),
                        it.rows().accepted(),
                        it.rows().rejected(),
                        it.cause()));
            } else {
                table.add(row.id(), row.feed(), row.file(), Statuses.of(row, verdicts), null, null, row.cause());
            }
        }
        table.lines().forEach(terminal::say);
    }

    private void show(Ledger ledger, Import row, String id) {
        List<Verdict> verdicts = ledger.verdicts(row, id);
        Table table = new Table("import", id);
        table.add("feed", row.feed());
        table.add("file", row.file());
        table.add("received", row.received().truncatedTo(ChronoUnit.MILLIS));
        table.add("status", Statuses.of(row, verdicts));
        Stream.ofNullable(row.cause()).forEach(cause -> table.add("cause", cause));
        Stream.ofNullable(row.replayOf()).forEach(original -> table.add("replay of", original));
        ledger.replaysOf(id).forEach(replay -> table.add("replayed as", replay.id()));
        for (Handover handover : ledger.handovers(row.id())) {
            table.add(
                    handover.phase() == Step.SENT ? "datasets" : "results",
                    handover.target() + ": " + Statuses.of(handover));
        }
        verdicts.forEach(verdict -> table.add("report", verdict.report()));
        table.lines().forEach(terminal::say);
    }
}

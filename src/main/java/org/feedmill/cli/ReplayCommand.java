package org.feedmill.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.feedmill.camel.Runner;
import org.feedmill.deliver.Replay;
import picocli.CommandLine;

/** {@code feedmill replay}. It does the work itself, with the templates as they are now, whether or not the feeds are running. */
@CommandLine.Command(
        name = "replay",
        description = "Resume a held import, or import a refused one again.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  feedmill replay 20240131T120000123-k3j9x0a7fq2m",
            "  feedmill replay --give-up 20240131T120000123-k3j9x0a7fq2m"
        })
final class ReplayCommand implements Callable<Integer> {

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

        Replay.Word word() {
            return again
                    ? Replay.Word.AGAIN
                    : delivered ? Replay.Word.DELIVERED : giveUp ? Replay.Word.GIVE_UP : Replay.Word.NONE;
        }
    }

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (Runner runner = routes.runner(terminal)) {
            Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
            runner.startForReplays();
            ExitStatus status = ExitStatus.DELIVERED;
            for (String id : ids) {
                status = status.or(replay(runner, id));
            }
            return status.code();
        }
    }

    private ExitStatus replay(Runner runner, String id) {
        try {
            Replay.Result result = runner.replay(id, decision.word());
            Stream.ofNullable(result.note()).forEach(terminal::say);
            return result.note() != null
                    ? ExitStatus.DELIVERED
                    : Optional.ofNullable(result.verdict()).map(ExitStatus::of).orElse(ExitStatus.FAULT);
        } catch (FeedmillException e) {
            terminal.complain(String.valueOf(e.getMessage()));
            return ExitStatus.of(e);
        }
    }
}

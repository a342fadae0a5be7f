package org.feedmill.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.feedmill.FeedmillException;
import org.feedmill.camel.ConsoleSettings;
import org.feedmill.camel.Runner;
import org.feedmill.console.Console;
import org.feedmill.console.Deliveries;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill run}. */
@CommandLine.Command(
        name = "run",
        description = "Run every feed and Camel route, and import what is dropped into them. Serve the console.",
        footerHeading = "%nExamples:%n",
        footer = {"  feedmill run", "  feedmill run --once /etc/feedmill/routes"})
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Option(
            names = "--once",
            description = "Stop when the inputs are drained, with status 1 if an import is held or a target is down.")
    boolean once;

    @CommandLine.Parameters(arity = "0..1", paramLabel = "ROUTES", description = RoutesOption.DESCRIPTION)
    @Nullable
    Path routes;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Deliveries deliveries = new Deliveries();
        try (Runner runner =
                new Runner(RoutesOption.folder(routes), feed -> new FeedPrinter(feed, terminal, deliveries))) {
            Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
            runner.start();
            if (!once) {
                runner.console().ifPresent(settings -> serve(runner, settings, deliveries));
                terminal.say("Watching. Press Ctrl+C to stop.");
                Thread.currentThread().join();
            }
            return (runner.awaitDrained() ? ExitStatus.FAULT : ExitStatus.DELIVERED).code();
        }
    }

    private void serve(Runner runner, ConsoleSettings settings, Deliveries deliveries) {
        try {
            terminal.say("The console is at "
                    + Console.start(runner, settings, deliveries).url());
        } catch (FeedmillException e) {
            terminal.complain(e.getMessage() + " The feeds run without it.");
        }
    }
}

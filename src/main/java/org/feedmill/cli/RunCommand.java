package org.feedmill.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.feedmill.camel.Runner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill run}. */
@CommandLine.Command(
        name = "run",
        description = "Run every feed and Camel route, and import what is dropped into them.")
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
        try (Runner runner = RoutesOption.runner(routes, terminal)) {
            Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
            runner.start();
            if (!once) {
                terminal.say("Watching. Press Ctrl+C to stop.");
                Thread.currentThread().join();
            }
            return (runner.awaitDrained() ? ExitStatus.FAULT : ExitStatus.DELIVERED).code();
        }
    }
}

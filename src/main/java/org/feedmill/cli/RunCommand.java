package org.feedmill.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.feedmill.camel.Feed;
import org.feedmill.camel.FeedRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill run}. */
@CommandLine.Command(name = "run", description = "Watch the inbox of every feed, and import what is dropped there.")
final class RunCommand implements Callable<Integer> {
    private static final Path USUAL_ROUTES = Path.of("routes");

    private final Terminal terminal;

    @CommandLine.Option(
            names = "--once",
            description = "Stop when the inboxes are drained, with status 1 if a file could not be imported.")
    boolean once;

    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "ROUTES",
            description = "The folder of feeds. The default is ./routes, or else Feedmill's own examples.")
    @Nullable
    Path routes;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        try (FeedRunner runner = new FeedRunner(routes != null ? routes : defaultRoutes())) {
            List<FeedPrinter> printers = new ArrayList<>();
            for (Feed feed : runner.feeds()) {
                FeedPrinter printer = new FeedPrinter(feed.name(), terminal);
                runner.add(feed, printer);
                printers.add(printer);
                terminal.say("[" + feed.name() + "] Drop files into " + feed.inbox());
            }
            Runtime.getRuntime().addShutdownHook(new Thread(runner::close));
            if (!once) {
                terminal.say("Watching. Press Ctrl+C to stop.");
            }
            runner.start();
            if (!once) {
                Thread.currentThread().join();
            }
            boolean anyFailing = false;
            for (FeedPrinter printer : printers) {
                anyFailing |= printer.awaitDrained();
            }
            return (anyFailing ? ExitStatus.FAULT : ExitStatus.DELIVERED).code();
        }
    }

    private static Path defaultRoutes() {
        String home = System.getProperty("feedmill.home");
        return home == null || Files.exists(USUAL_ROUTES)
                ? USUAL_ROUTES
                : Path.of(home).resolve(USUAL_ROUTES);
    }
}

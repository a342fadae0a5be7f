package org.feedmill.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.FeedmillException;
import org.feedmill.camel.Runner;
import org.feedmill.console.Deliveries;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Finds the folder of feeds. */
final class RoutesOption {
    static final String DESCRIPTION = "The folder of feeds. The default is ./routes, or else Feedmill's own examples.";
    private static final Path USUAL = Path.of("routes");

    @CommandLine.Option(names = "--routes", paramLabel = "ROUTES", description = DESCRIPTION)
    @Nullable
    Path routes;

    Runner runner(Terminal terminal) {
        return new Runner(folder(routes), feed -> new FeedPrinter(feed, terminal, new Deliveries()));
    }

    static Path folder(@Nullable Path given) {
        String examples = System.getProperty("feedmill.examples");
        Path folder = given != null ? given : examples == null || Files.exists(USUAL) ? USUAL : Path.of(examples);
        if (!Files.isDirectory(folder)) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE, "Cannot read the feeds: " + folder + " is no folder.");
        }
        return folder;
    }
}

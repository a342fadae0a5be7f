package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;

/** {@code feedmill run --once}: the import as a feed does it, with Camel, the ledger and fsync. */
public record FeedmillFeed(FeedmillLauncher launcher, Path feed) implements Contender {
    static final String NAME = "feedmill-feed";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        launcher.ensureBuilt(folder);
        Path routes = Files.createDirectory(folder.resolve("routes"));
        PathUtils.copyDirectory(feed, routes.resolve(feed.getFileName()));
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.createLink(inbox.resolve(input.getFileName()), input);
        return launcher.invocation(Set.of(0), "run", "--once", routes.toString());
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return FeedmillOutput.read(folder.resolve("out"), folder.resolve("reports"));
    }
}

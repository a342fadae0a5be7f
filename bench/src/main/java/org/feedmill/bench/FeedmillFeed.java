package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.bench.live.Folders;

/** {@code feedmill run --once}: the import as a feed does it, with Camel, the ledger and fsync. */
public record FeedmillFeed(FeedmillLauncher launcher, Path feed) implements Contender {
    public static final String NAME = "feedmill-feed";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        Path routes = Files.createDirectory(folder.resolve("routes"));
        PathUtils.copyDirectory(feed, routes.resolve(feed.getFileName()));
        return runOnce(launcher, input, folder);
    }

    /** Fills {@code inbox/}, and returns the command that drains it by the feed in {@code routes/}. */
    public static Invocation runOnce(FeedmillLauncher launcher, Path input, Path folder)
            throws IOException, InterruptedException {
        launcher.ensureBuilt(folder);
        Folders.linkInto(folder.resolve("inbox"), input);
        return launcher.invocation(
                Set.of(0), "run", "--once", folder.resolve("routes").toString());
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return FeedmillOutput.read(folder.resolve("out"), folder.resolve("reports"));
    }
}

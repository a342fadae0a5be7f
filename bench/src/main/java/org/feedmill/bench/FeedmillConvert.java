package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** {@code feedmill convert}: one import, with no journal. */
public record FeedmillConvert(FeedmillLauncher launcher, Path template) implements Contender {
    static final String NAME = "feedmill-convert";

    /** An input too small to hold a bad row is delivered whole. */
    private static final Set<Integer> DELIVERED_OR_PARTIAL = Set.of(0, 3);

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        launcher.ensureBuilt(folder);
        return launcher.invocation(
                DELIVERED_OR_PARTIAL, "convert", "-t", template.toString(), "-o", "out", input.toString());
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return FeedmillOutput.read(folder.resolve("out"), folder.resolve("out"));
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;

/** {@code feedmill convert}: one import, with no ledger. */
public record FeedmillConvert(String name, FeedmillLauncher launcher, Path template) implements Contender {
    static final String NAME = "feedmill-convert";

    /** An input too small to hold a bad row is delivered whole. */
    private static final Set<Integer> DELIVERED_OR_PARTIAL = Set.of(0, 3);

    private static final Set<Integer> REFUSED = Set.of(4);

    public FeedmillConvert(FeedmillLauncher launcher, Path template) {
        this(NAME, launcher, template);
    }

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        return convert(input, folder, DELIVERED_OR_PARTIAL);
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return FeedmillOutput.read(folder.resolve("out"), folder.resolve("out"));
    }

    /** Fails, and keeps its folder under {@code scratch}, unless the input is refused with this error code. */
    public void requireRefusal(Path input, String code, Path scratch) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "refusal-");
        convert(input, folder, REFUSED).run(folder);
        List<String> codes = FeedmillOutput.errorCodes(folder.resolve("out"));
        if (!codes.contains(code)) {
            throw new BenchException("%s was refused with %s, not %s; see %s".formatted(input, codes, code, folder));
        }
        PathUtils.deleteDirectory(folder);
    }

    private Invocation convert(Path input, Path folder, Set<Integer> goodStatuses)
            throws IOException, InterruptedException {
        launcher.ensureBuilt(folder);
        return launcher.invocation(goodStatuses, "convert", "-t", template.toString(), "-o", "out", input.toString());
    }
}

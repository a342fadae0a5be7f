package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOFunction;

/** Runs another contender's command under a name of its own, and reads the results in a way of its own. */
public record CustomContender(String name, Contender runner, IOFunction<Path, Outcome> reader) implements Contender {
    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        return runner.prepare(input, folder);
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return reader.apply(folder);
    }
}

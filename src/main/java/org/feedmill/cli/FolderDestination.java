package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.engine.Outcome;
import org.feedmill.engine.ResultFolder;

/** Results into the folder that {@code -o} names. */
record FolderDestination(ResultFolder folder) implements Destination {

    @Override
    public Optional<String> clashAmong(List<Path> inputs) {
        return folder.clashAmong(inputs);
    }

    @Override
    public Path scratchParent() throws IOException {
        return folder.scratchParent();
    }

    @Override
    public Optional<String> publish(Path input, List<Outcome> outcomes) throws IOException {
        return folder.publish(input, outcomes);
    }
}

package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.engine.Outcome;

/** Where {@code convert} puts its results. */
interface Destination {

    /** Why these inputs cannot go here together, if they cannot. */
    Optional<String> clashAmong(List<Path> inputs);

    /** The folder in which to spool. */
    Path scratchParent() throws IOException;

    /** Publishes all the imports of an input; or none, and says why. */
    Optional<String> publish(Path input, List<Outcome> outcomes) throws IOException;
}

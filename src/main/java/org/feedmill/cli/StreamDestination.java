package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.engine.Outcome;

/** Data to standard output and errors to standard error, once the verdict is in. */
record StreamDestination(Terminal terminal) implements Destination {

    @Override
    public Optional<String> clashAmong(List<Path> inputs) {
        return Optional.empty();
    }

    @Override
    public Path scratchParent() {
        return Scratch.systemFolder();
    }

    @Override
    public Optional<String> publish(Path input, List<Outcome> outcomes) throws IOException {
        for (Outcome outcome : outcomes) {
            publish(outcome);
        }
        return Optional.empty();
    }

    private void publish(Outcome outcome) throws IOException {
        for (Path dataset : outcome.datasets()) {
            Files.copy(dataset, terminal.out());
        }
        if (terminal.out().checkError()) {
            throw new IOException("standard output is closed or full");
        }
        if (outcome.errors().isPresent()) {
            Files.copy(outcome.errors().get(), terminal.err());
        }
    }
}

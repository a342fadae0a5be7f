package org.feedmill.bench.crash;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.feedmill.bench.live.Folders;

/** A folder that Feedmill reads directly or over SFTP. */
record Inbox(Path folder) implements Source {
    @Override
    public boolean offer(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        if (Files.exists(file)) {
            return false;
        }
        Folders.drop(file, content);
        return true;
    }

    @Override
    public long backlog() throws IOException {
        return unreleased().size();
    }

    @Override
    public List<String> faults(Set<String> sent) throws IOException {
        List<String> archived = new ArrayList<>();
        for (Path file : Folders.filesUnder(folder.resolve(".done"))) {
            // The rejects that are kept beside an input have the import's id in their names, as their folder has.
            String importId = requireNonNull(file.getParent()).getFileName().toString();
            if (!file.getFileName().toString().contains(importId)) {
                archived.add(Sha256.of(Files.readAllBytes(file)));
            }
        }
        List<String> faults = new ArrayList<>(OnceEach.faults("archived inputs", sent, archived));
        List<Path> left = unreleased();
        if (!left.isEmpty()) {
            faults.add("%d inputs are left, such as %s".formatted(left.size(), left.get(0)));
        }
        return faults;
    }

    /** In this order, a file that is claimed meanwhile is counted twice, but never missed. */
    private List<Path> unreleased() throws IOException {
        List<Path> unreleased = new ArrayList<>(Folders.published(folder, ".csv"));
        unreleased.addAll(Folders.entries(folder.resolve(".work")));
        return unreleased;
    }
}

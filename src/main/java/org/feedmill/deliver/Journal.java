package org.feedmill.deliver;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.feedmill.Status;

/**
 * The decision to deliver: an import's verdict, and its staged files in the order of their delivery. Before it is
 * written a restart converts the input again; afterwards a restart only finishes the renames.
 */
record Journal(String fileName, Status status, List<StagedFile> files) {
    private static final String NAME = "journal";
    private static final String DELIVERED = "delivered";

    /** Notes that every rename is done, so that the staging folders may go. */
    static void markDelivered(Claim claim) throws IOException {
        Files.createFile(claim.spool().resolve(DELIVERED));
        Disk.syncFolder(claim.spool());
    }

    static boolean isDelivered(Claim claim) {
        return Files.exists(claim.spool().resolve(DELIVERED));
    }

    static Optional<Journal> read(Claim claim) throws IOException {
        Properties entries = new Properties();
        try (InputStream in = Files.newInputStream(claim.spool().resolve(NAME))) {
            entries.load(in);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
        List<StagedFile> files = new ArrayList<>();
        for (int i = 0; entries.containsKey("hidden." + i); i++) {
            files.add(new StagedFile(
                    Path.of(entries.getProperty("hidden." + i)), Path.of(entries.getProperty("visible." + i))));
        }
        return Optional.of(
                new Journal(entries.getProperty("file"), Status.valueOf(entries.getProperty("status")), files));
    }

    void write(Claim claim) throws IOException {
        Properties entries = new Properties();
        entries.setProperty("file", fileName);
        entries.setProperty("status", status.name());
        for (int i = 0; i < files.size(); i++) {
            entries.setProperty("hidden." + i, files.get(i).hidden().toString());
            entries.setProperty("visible." + i, files.get(i).visible().toString());
        }
        Path draft = claim.spool().resolve(NAME + ".tmp");
        try (OutputStream out = Files.newOutputStream(draft)) {
            entries.store(out, null);
        }
        Disk.syncFile(draft);
        Files.move(draft, claim.spool().resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
        Disk.syncFolder(claim.spool());
        Disk.syncFolder(claim.folder());
    }
}

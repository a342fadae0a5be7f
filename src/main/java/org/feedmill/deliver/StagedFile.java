package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.Report;
import org.feedmill.engine.FileNames;

/**
 * A result that lies complete and synced in a hidden folder inside its target, one rename away from being delivered. The
 * hidden folder outlives the renames, which tells "delivered" from "the target is not the one that was staged to".
 */
record StagedFile(Path hidden, Path visible) {

    /** Moves a spooled file into its target, where its final name will be {@code STEM.IMPORTID.ENDING}. */
    static StagedFile prepare(Path spooled, Path target, Claim claim, Report report) throws IOException {
        Path staging = Disk.createFolder(stagingIn(target, claim.importId()));
        String ending = "." + report.importId() + "." + spooled.getFileName();
        Path hidden = Files.move(spooled, staging.resolve(ending + ".tmp"));
        Disk.syncFile(hidden);
        return new StagedFile(hidden, target.resolve(FileNames.stem(report.file()) + ending));
    }

    /** Removes an import's hidden folder from a target, with whatever is left in it. */
    static void clear(Path target, String importId) throws IOException {
        Path staging = stagingIn(target, importId);
        if (Files.exists(staging)) {
            PathUtils.deleteDirectory(staging);
        }
    }

    private static Path stagingIn(Path target, String importId) {
        return target.resolve("." + importId + ".tmp");
    }

    Path staging() {
        return requireNonNull(hidden.getParent());
    }

    Path target() {
        return requireNonNull(visible.getParent());
    }

    /** If the hidden file is gone, it was delivered before. The visible one proves nothing: a reader may take it. */
    void commit() throws IOException {
        try {
            Files.move(hidden, visible, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            if (!Files.isDirectory(staging())) {
                throw new IOException(
                        "its results were staged in " + staging() + ", which is gone. Bring that back or, to convert"
                                + " and deliver the file afresh, delete its " + Claim.SPOOL + " folder",
                        e);
            }
        }
    }
}

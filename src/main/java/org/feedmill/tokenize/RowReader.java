package org.feedmill.tokenize;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.feedmill.config.Sheet;

/** Reads one file from start to end. */
public interface RowReader {

    /**
     * Fills an empty batch with the next rows of one block, and says whether more may follow. On a {@code Refusal} the
     * batch holds the rows before the fault.
     */
    boolean read(RawBatch batch) throws IOException;

    /** What stands between the cells, if the file is text and anything does. */
    Optional<String> cellSeparator();

    /** Whether the row was left as one cell, since no separator had been found, though it has one of the usual ones. */
    default boolean hasUnusedSeparator(RawBatch batch, int row) {
        return false;
    }

    /** Whether the rows are fixed-width records that only their separators tell apart. */
    default boolean lacksRecordLength() {
        return false;
    }

    /** What starts a file of this one's format and encoding, for rejected rows. */
    RejectsWriter.Opener rejects();

    /** The extension of that file, if it is not text like the input. */
    default Optional<String> rejectsExtension() {
        return Optional.empty();
    }

    /** The sheets that are left unread. */
    default List<Sheet> unreadSheets() {
        return List.of();
    }
}

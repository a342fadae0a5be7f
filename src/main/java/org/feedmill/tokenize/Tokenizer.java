package org.feedmill.tokenize;

import java.io.IOException;
import org.feedmill.unpack.Input;

/** How one kind of file is cut into rows of raw cells. It is immutable, and opens a reader for each pass. */
public interface Tokenizer {

    /**
     * Starts to read a file.
     *
     * @param judge says how well a reading fits the template, where the file can be read in several ways
     * @param readSize how many bytes to ask of the stream at a time
     */
    RowReader open(Input input, SampleJudge judge, int readSize) throws IOException;

    /** Whether each row has just one cell, the record's text, in which a {@link Ruler} finds the positions. */
    default boolean isFixedWidth() {
        return false;
    }

    /** Has a {@link Ruler} count in the template's unit in a batch that no reader fills. */
    default void applyUnit(RawBatch batch) {}

    /** Whether each entry of a zip archive is an import of its own, so that a caller should take the archive apart first. */
    default boolean splitsArchives() {
        return false;
    }
}

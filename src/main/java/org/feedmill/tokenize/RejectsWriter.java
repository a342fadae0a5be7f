package org.feedmill.tokenize;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Writes rejected rows as they came, so that they can be mended and imported again. */
public interface RejectsWriter extends Closeable {

    /** Writes one row. Its preamble (titles and header) comes first, unless the row before had the same one. */
    void write(Preamble preamble, RawBatch batch, int row) throws IOException;

    /** Starts a file of rejects. It keeps none of its reader's buffers. */
    @FunctionalInterface
    interface Opener {
        RejectsWriter open(OutputStream out) throws IOException;
    }
}

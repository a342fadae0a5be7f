package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.feedmill.write.Document;

/** One dataset's document in the spool. */
final class DocumentFile implements Closeable {
    private final Document document;
    private final OutputStream out;
    private boolean hasRows;

    DocumentFile(Document document, OutputStream out) throws IOException {
        this.document = document;
        this.out = out;
        out.write(document.head().getBytes(UTF_8));
    }

    /** Appends encoded rows, each of which starts with the separator. */
    void append(byte[] rows, int start, int end) throws IOException {
        if (start < end) {
            int first = hasRows ? start : start + document.separator().length();
            out.write(rows, first, end - first);
            hasRows = true;
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            out.write(document.tail().getBytes(UTF_8));
        }
    }
}

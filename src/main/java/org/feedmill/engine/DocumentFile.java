package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.feedmill.markup.XmlEncoding;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.write.Document;

/** One dataset's document in the spool. */
final class DocumentFile implements Closeable {
    private final Document document;
    private final OutputStream out;
    private long records;

    DocumentFile(Document document, OutputStream file) throws IOException {
        this.document = document;
        this.out = XmlEncoding.into(file, document.frame().charset());
        out.write(document.frame().head().getBytes(UTF_8));
    }

    String dataset() {
        return document.dataset().name();
    }

    long records() {
        return records;
    }

    /** Appends encoded rows, each of which starts with the separator. */
    void append(SpillBuffer rows, long start, long end, int count) throws IOException {
        if (count > 0) {
            rows.copy(records > 0 ? start : start + document.frame().separator().length(), end, out);
            records += count;
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            out.write(document.frame().tail().getBytes(UTF_8));
        }
    }
}

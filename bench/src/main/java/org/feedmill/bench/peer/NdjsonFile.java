package org.feedmill.bench.peer;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;

/** Writes NDJSON the fastest way that Jackson offers: one byte generator. Subclasses encode their names once. */
public abstract class NdjsonFile<T> implements Closeable {
    private static final JsonFactory JSON =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    private final JsonGenerator json;

    protected NdjsonFile(Path file) throws IOException {
        json = JSON.createGenerator(
                ObjectWriteContext.empty(), new BufferedOutputStream(new FileOutputStream(file.toFile()), 1 << 16));
    }

    protected abstract void writeFields(T row, JsonGenerator json) throws IOException;

    public final void write(T row) throws IOException {
        json.writeStartObject();
        writeFields(row, json);
        json.writeEndObject();
        json.writeRaw('\n');
    }

    @Override
    public final void close() throws IOException {
        json.close();
    }
}

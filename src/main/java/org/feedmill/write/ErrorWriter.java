package org.feedmill.write;

import static org.feedmill.write.JsonStreams.optional;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.feedmill.ImportError;
import tools.jackson.core.JsonGenerator;

/** Writes errors as JSON, one on each line. */
public final class ErrorWriter implements Closeable {
    private final JsonGenerator json;
    private final String file;

    public ErrorWriter(OutputStream out, String file) {
        this.json = JsonStreams.compact(out);
        this.file = file;
    }

    public void write(ImportError error) throws IOException {
        JsonStreams.run(() -> {
            json.writeStartObject();
            json.writeStringProperty("file", file);
            writeMembers(error, json);
            json.writeEndObject();
            json.writeRaw('\n');
        });
    }

    static void writeMembers(ImportError error, JsonGenerator json) {
        optional(json, "table", error.table());
        if (error.line() > 0) {
            json.writeNumberProperty("line", error.line());
        }
        optional(json, "cell", error.cell());
        optional(json, "column", error.column());
        optional(json, "value", error.value());
        json.writeStringProperty("stage", error.stage().label());
        json.writeStringProperty("code", error.code().label());
        json.writeStringProperty("message", error.message());
    }

    @Override
    public void close() throws IOException {
        JsonStreams.run(json::close);
    }
}

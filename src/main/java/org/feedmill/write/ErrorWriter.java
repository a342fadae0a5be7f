package org.feedmill.write;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.feedmill.ImportError;

/** Writes errors as JSON, one on each line. */
public final class ErrorWriter implements Closeable {
    private final JsonGenerator json;
    private final String file;

    public ErrorWriter(OutputStream out, String file) throws IOException {
        this.json = ReportWriter.JSON.createGenerator(out).setRootValueSeparator(null);
        this.file = file;
    }

    public void write(ImportError error) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", file);
        writeMembers(error, json);
        json.writeEndObject();
        json.writeRaw('\n');
    }

    static void writeMembers(ImportError error, JsonGenerator json) throws IOException {
        if (error.table() != null) {
            json.writeStringField("table", error.table());
        }
        if (error.line() > 0) {
            json.writeNumberField("line", error.line());
        }
        if (error.cell() != null) {
            json.writeStringField("cell", error.cell());
        }
        if (error.column() != null) {
            json.writeStringField("column", error.column());
        }
        if (error.value() != null) {
            json.writeStringField("value", error.value());
        }
        json.writeStringField("stage", error.stage().label());
        json.writeStringField("code", error.code().label());
        json.writeStringField("message", error.message());
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}

package org.feedmill.write;

import static org.feedmill.write.JsonStreams.array;

import java.util.function.Consumer;
import org.feedmill.ImportError;
import org.feedmill.Preview;
import org.feedmill.RawRow;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Writes previews as JSON. */
public final class PreviewWriter {
    private final JsonGenerator json;

    private PreviewWriter(JsonGenerator json) {
        this.json = json;
    }

    private static String text(Consumer<PreviewWriter> writing) {
        return JsonStreams.text(json -> writing.accept(new PreviewWriter(json)));
    }

    /** Its tables, and the errors that mark no row. Feeds keep files in this form, so members may only be added. */
    public static String whole(Preview preview) {
        return text(writer -> writer.preview(preview));
    }

    /** A sheet has no empty text, so its empty cells are null. */
    public static String line(RawRow row) {
        return text(writer -> writer.inRow(
                row.table(),
                row.line(),
                () -> array(
                        writer.json,
                        "cells",
                        row.cells(),
                        cell -> writer.json.writeString(cell.isEmpty() && row.table() != null ? null : cell))));
    }

    /** A row of a dataset, with its values or else its errors. */
    public static String line(Preview.Table table, Preview.Line row) {
        return text(writer -> writer.inRow(table.name(), row.line(), () -> {
            if (row.marks().isEmpty()) {
                writer.json.writeName("values");
                writer.json.writeRawValue(row.json());
            } else {
                array(writer.json, "errors", row.marks(), mark -> writer.error(mark.error()));
            }
        }));
    }

    private void inRow(@Nullable String table, long line, Runnable rest) {
        inObject(() -> {
            json.writeStringProperty("table", table);
            json.writeNumberProperty("line", line);
            rest.run();
        });
    }

    private void preview(Preview preview) {
        inObject(() -> {
            json.writeStringProperty("status", preview.status().label());
            array(
                    json,
                    "tables",
                    preview.tables(),
                    table -> inObject(() -> {
                        json.writeStringProperty("name", table.name());
                        array(json, "columns", table.columns(), json::writeString);
                        array(json, "rows", table.rows(), this::row);
                    }));
            array(json, "errors", preview.otherErrors(), this::error);
        });
    }

    private void row(Preview.Line row) {
        inObject(() -> {
            json.writeNumberProperty("line", row.line());
            array(json, "cells", row.cells(), json::writeString);
            array(
                    json,
                    "marks",
                    row.marks(),
                    mark -> inObject(() -> {
                        json.writeNumberProperty("position", mark.position());
                        ErrorWriter.writeMembers(mark.error(), json);
                    }));
        });
    }

    private void error(ImportError error) {
        inObject(() -> ErrorWriter.writeMembers(error, json));
    }

    private void inObject(Runnable members) {
        json.writeStartObject();
        members.run();
        json.writeEndObject();
    }
}

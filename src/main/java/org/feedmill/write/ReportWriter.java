package org.feedmill.write;

import static org.feedmill.write.JsonStreams.array;
import static org.feedmill.write.JsonStreams.optional;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import tools.jackson.core.JsonGenerator;

/** Writes a report as JSON. */
public final class ReportWriter {

    private final JsonGenerator json;

    private ReportWriter(JsonGenerator json) {
        this.json = json;
    }

    /** Writes the report, and closes the stream. */
    public static void write(Report report, OutputStream out) throws IOException {
        JsonStreams.run(() -> {
            try (JsonGenerator json = JsonStreams.indented(out)) {
                new ReportWriter(json).report(report);
                json.writeRaw('\n');
            }
        });
    }

    /** The report as one line. */
    public static String line(Report report) {
        return JsonStreams.text(json -> new ReportWriter(json).report(report));
    }

    private void report(Report report) {
        json.writeStartObject();
        json.writeStringProperty("importId", report.importId());
        json.writeStringProperty("file", report.file());
        Report.Origin origin = report.origin();
        if (origin != null) {
            json.writeStringProperty("archive", origin.archive());
            json.writeStringProperty("entry", origin.entry());
        }
        json.writeStringProperty("sha256", report.sha256());
        json.writeStringProperty("status", report.status().label());
        optional(json, "cause", report.cause());
        rows(report.rows());
        counts("datasets", report.datasets(), name -> name);
        counts("errors", report.errors(), ErrorCode::label);
        skipped(report.skipped());
        ignored(report.ignored());
        array(json, "settled", report.settled(), this::settled);
        json.writeNumberProperty("defusedFormulas", report.defusedFormulas());
        timings(report.timings());
        json.writeEndObject();
    }

    private void rows(Report.Rows rows) {
        json.writeObjectPropertyStart("rows");
        json.writeNumberProperty("read", rows.read());
        json.writeNumberProperty("accepted", rows.accepted());
        json.writeNumberProperty("rejected", rows.rejected());
        json.writeNumberProperty("skipped", rows.skipped());
        json.writeEndObject();
    }

    private <K> void counts(String field, Map<K, Long> counts, Function<K, String> name) {
        json.writeObjectPropertyStart(field);
        for (Map.Entry<K, Long> count : counts.entrySet()) {
            json.writeNumberProperty(name.apply(count.getKey()), count.getValue());
        }
        json.writeEndObject();
    }

    private void skipped(List<Report.Skipped> reasons) {
        json.writeObjectPropertyStart("skipped");
        for (Report.Skipped skipped : reasons) {
            json.writeObjectPropertyStart(skipped.reason());
            json.writeNumberProperty("count", skipped.count());
            array(json, "examples", skipped.examples(), this::example);
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void ignored(Report.Ignored ignored) {
        json.writeObjectPropertyStart("ignored");
        array(json, "columns", ignored.columns(), json::writeString);
        array(json, "blocks", ignored.blocks(), this::example);
        array(json, "sheets", ignored.sheets(), json::writeString);
        json.writeEndObject();
    }

    private void example(Report.Example example) {
        json.writeStartObject();
        optional(json, "table", example.table());
        json.writeNumberProperty("line", example.line());
        json.writeStringProperty("text", example.text());
        json.writeEndObject();
    }

    private void settled(Report.Settled settled) {
        json.writeStartObject();
        json.writeStringProperty("column", settled.column());
        json.writeStringProperty("key", settled.key());
        json.writeStringProperty("reading", settled.reading());
        optional(json, "table", settled.table());
        if (settled.line() > 0) {
            json.writeNumberProperty("line", settled.line());
        }
        json.writeStringProperty("proof", settled.proof());
        json.writeEndObject();
    }

    private void timings(Report.Timings timings) {
        json.writeObjectPropertyStart("timings");
        json.writeStringProperty("started", timings.started().toString());
        json.writeNumberProperty("millis", timings.elapsed().toMillis());
        json.writeNumberProperty("passes", timings.passes());
        json.writeEndObject();
    }
}

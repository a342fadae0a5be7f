package org.feedmill.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.feedmill.ErrorCode;
import org.feedmill.Report;

/** Writes a report as JSON. */
public final class ReportWriter {
    static final JsonFactory JSON = new JsonFactory();

    private final JsonGenerator json;

    private ReportWriter(JsonGenerator json) {
        this.json = json;
    }

    /** Writes the report, and closes the stream. */
    public static void write(Report report, OutputStream out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out).useDefaultPrettyPrinter()) {
            new ReportWriter(json).report(report);
            json.writeRaw('\n');
        }
    }

    private void report(Report report) throws IOException {
        json.writeStartObject();
        json.writeStringField("importId", report.importId());
        json.writeStringField("file", report.file());
        json.writeStringField("sha256", report.sha256());
        json.writeStringField("status", report.status().label());
        if (report.cause() != null) {
            json.writeStringField("cause", report.cause());
        }
        rows(report.rows());
        counts("datasets", report.datasets(), name -> name);
        counts("errors", report.errors(), ErrorCode::label);
        skipped(report.skipped());
        ignored(report.ignored());
        settled(report.settled());
        json.writeNumberField("defusedFormulas", report.defusedFormulas());
        timings(report.timings());
        json.writeEndObject();
    }

    private void rows(Report.Rows rows) throws IOException {
        json.writeObjectFieldStart("rows");
        json.writeNumberField("read", rows.read());
        json.writeNumberField("accepted", rows.accepted());
        json.writeNumberField("rejected", rows.rejected());
        json.writeNumberField("skipped", rows.skipped());
        json.writeEndObject();
    }

    private <K> void counts(String field, Map<K, Long> counts, Function<K, String> name) throws IOException {
        json.writeObjectFieldStart(field);
        for (Map.Entry<K, Long> count : counts.entrySet()) {
            json.writeNumberField(name.apply(count.getKey()), count.getValue());
        }
        json.writeEndObject();
    }

    private void skipped(List<Report.Skipped> reasons) throws IOException {
        json.writeObjectFieldStart("skipped");
        for (Report.Skipped skipped : reasons) {
            json.writeObjectFieldStart(skipped.reason());
            json.writeNumberField("count", skipped.count());
            examples("examples", skipped.examples());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void ignored(Report.Ignored ignored) throws IOException {
        json.writeObjectFieldStart("ignored");
        json.writeArrayFieldStart("columns");
        for (String heading : ignored.columns()) {
            json.writeString(heading);
        }
        json.writeEndArray();
        examples("blocks", ignored.blocks());
        json.writeEndObject();
    }

    private void examples(String field, List<Report.Example> examples) throws IOException {
        json.writeArrayFieldStart(field);
        for (Report.Example example : examples) {
            json.writeStartObject();
            json.writeNumberField("line", example.line());
            json.writeStringField("text", example.text());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void settled(List<Report.Settled> conventions) throws IOException {
        json.writeArrayFieldStart("settled");
        for (Report.Settled settled : conventions) {
            json.writeStartObject();
            json.writeStringField("column", settled.column());
            json.writeStringField("key", settled.key());
            json.writeStringField("reading", settled.reading());
            if (settled.line() > 0) {
                json.writeNumberField("line", settled.line());
            }
            json.writeStringField("proof", settled.proof());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void timings(Report.Timings timings) throws IOException {
        json.writeObjectFieldStart("timings");
        json.writeStringField("started", timings.started().toString());
        json.writeNumberField("millis", timings.elapsed().toMillis());
        json.writeNumberField("passes", timings.passes());
        json.writeEndObject();
    }
}

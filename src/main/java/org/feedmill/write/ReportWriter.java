package org.feedmill.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import org.jspecify.annotations.Nullable;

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

    /** The report as one line. */
    public static String line(Report report) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            new ReportWriter(json).report(report);
        }
        return text.toString();
    }

    private void report(Report report) throws IOException {
        json.writeStartObject();
        json.writeStringField("importId", report.importId());
        json.writeStringField("file", report.file());
        Report.Origin origin = report.origin();
        if (origin != null) {
            json.writeStringField("archive", origin.archive());
            json.writeStringField("entry", origin.entry());
        }
        json.writeStringField("sha256", report.sha256());
        json.writeStringField("status", report.status().label());
        optional("cause", report.cause());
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
        names("columns", ignored.columns());
        examples("blocks", ignored.blocks());
        names("sheets", ignored.sheets());
        json.writeEndObject();
    }

    private void examples(String field, List<Report.Example> examples) throws IOException {
        json.writeArrayFieldStart(field);
        for (Report.Example example : examples) {
            json.writeStartObject();
            optional("table", example.table());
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
            optional("table", settled.table());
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

    private void names(String field, List<String> names) throws IOException {
        json.writeArrayFieldStart(field);
        for (String name : names) {
            json.writeString(name);
        }
        json.writeEndArray();
    }

    private void optional(String field, @Nullable String text) throws IOException {
        if (text != null) {
            json.writeStringField(field, text);
        }
    }
}

package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.Type;
import org.feedmill.sink.Parcel;
import org.feedmill.write.Messages;
import org.feedmill.write.ReportWriter;
import org.jspecify.annotations.Nullable;

/** An import's report, which is one message or row. */
record ReportParcel(Report report, Path document) implements Parcel {

    static Map<String, Type> types() {
        Map<String, Type> types = new LinkedHashMap<>();
        List.of("importId", "file", "sha256", "status", "cause", "report")
                .forEach(field -> types.put(field, Type.TEXT));
        List.of("read", "accepted", "rejected", "skipped").forEach(field -> types.put(field, Type.INTEGER));
        return types;
    }

    @Override
    public String name() {
        return "report";
    }

    @Override
    public void forEachMessage(Messages.Taker taker) throws IOException {
        taker.take(report.importId().getBytes(UTF_8), ReportWriter.line(report).getBytes(UTF_8));
    }

    @Override
    public Map<String, Type> fields() {
        return types();
    }

    @Override
    public void forEachRow(RowTaker taker) throws IOException {
        Report.Rows rows = report.rows();
        taker.take(0, new @Nullable Object[] {
            report.importId(), report.file(), report.sha256(), report.status().label(),
                    ErrorsParcel.storable(report.cause()),
            ReportWriter.line(report), rows.read(), rows.accepted(), rows.rejected(), rows.skipped()
        });
    }
}

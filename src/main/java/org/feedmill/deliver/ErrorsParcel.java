package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Type;
import org.feedmill.sink.Parcel;
import org.feedmill.write.ErrorReader;
import org.feedmill.write.Messages;
import org.jspecify.annotations.Nullable;

/** An import's errors. Their messages have the import's id as the key, which keeps them in order. */
record ErrorsParcel(Report report, Path document, Stop stop) implements Parcel {

    static Map<String, Type> types() {
        Map<String, Type> types = new LinkedHashMap<>();
        for (String field :
                List.of("importId", "file", "table", "line", "cell", "column", "value", "stage", "code", "message")) {
            types.put(field, field.equals("line") ? Type.INTEGER : Type.TEXT);
        }
        return types;
    }

    @Override
    public String name() {
        return "errors";
    }

    @Override
    public void forEachMessage(Messages.Taker taker) throws IOException {
        byte[] key = report.importId().getBytes(UTF_8);
        try (BufferedReader lines = Files.newBufferedReader(document)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                stop.check();
                taker.take(key, line.getBytes(UTF_8));
            }
        }
    }

    @Override
    public Map<String, Type> fields() {
        return types();
    }

    @Override
    public void forEachRow(RowTaker taker) throws IOException {
        try (ErrorReader errors = new ErrorReader(document)) {
            for (ImportError error = errors.next(); error != null; error = errors.next()) {
                stop.check();
                taker.take(error.line(), new @Nullable Object[] {
                    report.importId(),
                    report.file(),
                    storable(error.table()),
                    error.line() > 0 ? error.line() : null,
                    error.cell(),
                    error.column(),
                    storable(error.value()),
                    error.stage().label(),
                    error.code().label(),
                    storable(error.message())
                });
            }
        }
    }

    /** A quote from a damaged file may hold zeros, which PostgreSQL refuses. */
    static @Nullable String storable(@Nullable String quote) {
        return quote == null ? null : quote.replace('\0', '\uFFFD');
    }
}

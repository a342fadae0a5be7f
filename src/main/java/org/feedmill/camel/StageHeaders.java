package org.feedmill.camel;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.camel.Message;
import org.feedmill.Datasets;
import org.feedmill.ImportError;
import org.feedmill.RawRows;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.sink.Headers;
import org.jspecify.annotations.Nullable;

/** The headers in which a stage tells what has become of a file. */
final class StageHeaders {
    private static final String ERRORS = "FeedmillErrors";
    private static final String REJECTS = "FeedmillRejects";

    private StageHeaders() {}

    /** The tokenizer gives no verdict, but for a file that it cannot read. */
    static void set(Message message, RawRows rows) {
        setCommon(message, rows.importId(), rows.file(), rows::errors);
        setOrRemove(message, Headers.STATUS, rows.refusal().isPresent() ? Status.REFUSED.label() : null);
        message.removeHeader(Headers.REPORT);
        message.removeHeader(REJECTS);
    }

    static void set(Message message, Datasets datasets) {
        Report report = datasets.report();
        setCommon(message, report.importId(), report.file(), datasets::errors);
        message.setHeader(Headers.STATUS, report.status().label());
        message.setHeader(Headers.REPORT, report);
        setOrRemove(message, REJECTS, datasets.rejects().orElse(null));
    }

    private static void setCommon(Message message, String importId, String file, Supplier<Stream<ImportError>> errors) {
        Iterable<ImportError> fromDisk = () -> errors.get().iterator();
        message.setHeader(Headers.IMPORT_ID, importId);
        message.setHeader(Headers.FILE_NAME, file);
        message.setHeader(ERRORS, fromDisk);
    }

    private static void setOrRemove(Message message, String header, @Nullable Object value) {
        if (value == null) {
            message.removeHeader(header);
        } else {
            message.setHeader(header, value);
        }
    }
}

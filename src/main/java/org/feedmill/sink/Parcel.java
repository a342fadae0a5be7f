package org.feedmill.sink;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.Type;
import org.feedmill.engine.FileNames;
import org.feedmill.write.Messages;
import org.jspecify.annotations.Nullable;

/** One result of an import in the spool: a dataset, the errors, the rejects or the report. A sink reads it in its own form. */
public interface Parcel {

    /** Takes one row after another. The line is 0 if the row is of the whole file. */
    @FunctionalInterface
    interface RowTaker {
        void take(long line, @Nullable Object[] values) throws IOException;
    }

    /** That of the import that it belongs to. */
    Report report();

    /** The dataset's name, or {@code errors}, {@code rejects} or {@code report}. */
    String name();

    Path document();

    /** {@code STEM.IMPORTID.DATASET.EXT}. */
    default String documentName() {
        return nameOf(report(), ending());
    }

    static String nameOf(Report report, String ending) {
        return FileNames.stem(report.file()) + "." + report.importId() + "." + ending;
    }

    /** {@code STEM.IMPORTID.FIRST.DATASET.EXT}, for the part that starts with the record of this number. */
    default String batchName(long first) {
        return nameOf(report(), first + "." + ending());
    }

    /** {@code DATASET.EXT}. */
    default String ending() {
        return String.valueOf(document().getFileName());
    }

    /** False if batches of its records would be no documents, as for the rejects and most shapes. */
    default boolean hasRecords() {
        return true;
    }

    void forEachMessage(Messages.Taker taker) throws IOException;

    /** A whole document, from the values of some messages. */
    default String join(List<String> messages) {
        return String.join("\n", messages) + "\n";
    }

    /** What each row has, in order. A list comes as its JSON. */
    Map<String, Type> fields();

    void forEachRow(RowTaker taker) throws IOException;

    /** The headers that all its messages share. */
    default Map<String, String> headers() {
        return Map.of(
                Headers.IMPORT_ID, report().importId(), Headers.DATASET, name(), Headers.FILE_NAME, report().file());
    }

    /** The id of the record with this number, from 1. */
    default String recordId(long number) {
        return report().importId() + ":" + name() + ":" + number;
    }
}

package org.feedmill.bench.programs;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.DatasetRow;
import org.feedmill.Datasets;
import org.feedmill.ImportProcess;
import org.feedmill.Template;
import org.feedmill.bench.interfaces.RowChecksum;

/** {@code ImportProcess} gives its rows to Java, which reads every value. */
public final class ProcessRows {
    private ProcessRows() {}

    public static void main(String[] args) throws IOException {
        try (ImportProcess process =
                new ImportProcess().template(Template.load(Path.of(args[0]))).file(Path.of(args[1]))) {
            readAll(process.convert());
        }
    }

    static void readAll(Datasets result) throws IOException {
        RowChecksum checksum = new RowChecksum();
        for (DatasetRow row : result) {
            checksum.add(row.values().values());
        }
        checksum.save(result.report().rows().rejected());
    }
}

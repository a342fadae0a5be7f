package org.feedmill.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.ImportError;
import org.feedmill.Preview;
import org.feedmill.Report;
import org.feedmill.parse.RejectedRow;

/**
 * An import's report and the files in its spool. Each file is named as its delivered name ends, such as
 * {@code rows.ndjson}.
 *
 * @param datasets in the template's order; none if the file was refused
 * @param isComplete false if a row limit left rows out
 * @param referenceHashes those of the reference files that it was joined to
 * @param shownRejects as many as its job shows
 * @param causes why it was refused
 */
public record Outcome(
        Report report,
        List<Path> datasets,
        Optional<Path> errors,
        Optional<Path> rejects,
        Path reportFile,
        boolean isComplete,
        List<String> referenceHashes,
        List<RejectedRow> shownRejects,
        List<ImportError> causes) {

    /** Its first rejected rows as they came, and the causes of a refusal. */
    public Preview faults() {
        return new Preview(report.status(), RejectedRow.tablesOf(shownRejects), causes);
    }

    /** The errors and the rejects, if there are any. */
    public List<Path> errorFiles() {
        return Stream.concat(errors.stream(), rejects.stream()).toList();
    }
}

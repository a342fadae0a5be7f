package org.feedmill.engine;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.Report;

/**
 * An import's report and the files in its spool. Each file is named as its delivered name ends, such as
 * {@code rows.ndjson}.
 *
 * @param datasets in the template's order; none if the file was refused
 * @param isComplete false if a row limit left rows out
 * @param referenceHashes those of the reference files that it was joined to
 */
public record Outcome(
        Report report,
        List<Path> datasets,
        Optional<Path> errors,
        Optional<Path> rejects,
        Path reportFile,
        boolean isComplete,
        List<String> referenceHashes) {

    /** The errors and the rejects, if there are any. */
    public List<Path> errorFiles() {
        return Stream.concat(errors.stream(), rejects.stream()).toList();
    }
}

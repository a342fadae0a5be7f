package org.feedmill.deliver;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The folders that a feed delivers to. Errors and reports that have none are kept beside the archived input. */
public record Targets(Path datasets, Optional<Path> errors, Optional<Path> reports) {

    Path errors(Claim claim) {
        return errors.orElse(claim.folder());
    }

    Path reports(Claim claim) {
        return reports.orElse(claim.folder());
    }

    Set<Path> folders(Claim claim) {
        return new LinkedHashSet<>(List.of(datasets, errors(claim), reports(claim)));
    }
}

package org.feedmill.ledger;

import org.feedmill.Report;
import org.feedmill.Status;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on an input, or on one entry of an archive.
 *
 * @param id the import's id, with the entry's number if it has one
 * @param report the report as JSON
 */
public record Verdict(
        String id,
        String file,
        Status status,
        Report.Rows rows,
        @Nullable String cause,
        String report) {}

package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.feedmill.FeedmillException;
import org.feedmill.ProgressMonitor;
import org.feedmill.Report;
import org.feedmill.config.Refusal;
import org.feedmill.given.Replacements;
import org.feedmill.parse.FileFacts;
import org.feedmill.tokenize.GivenRowReader;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.StoredRawRows;
import org.feedmill.tokenize.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * One file to import.
 *
 * @param input a regular file, since it may be read more than once
 * @param rowLimit the accepted and rejected rows after which reading stops
 * @param showing what is kept for a person to look at
 * @param entry null unless the file has come out of an archive
 * @param refusal why the file cannot be read, if that is known already
 * @param replacements what a program has made of the rows of earlier stages
 */
public record Job(
        Path input,
        FileFacts facts,
        long rowLimit,
        ProgressMonitor monitor,
        Showing showing,
        @Nullable Entry entry,
        @Nullable Refusal refusal,
        Replacements replacements) {
    public static final long ALL_ROWS = Long.MAX_VALUE;

    /** What a person will look at, beside the results. */
    public enum Showing {
        NOTHING,
        FIRST_REJECTED_ROWS,
        /** Every rejected row, and the good rows even of a refused file. */
        ALL_ROWS
    }

    private static final int FIRST_ROWS = 100;

    /** Where in an archive a file stood, and what it may unpack to in its turn. */
    public record Entry(Report.Origin origin, long unpackedSize) {}

    /** The whole of a file. */
    public static Job of(Path input, FileFacts facts, ProgressMonitor monitor) {
        return new Job(input, facts, ALL_ROWS, monitor, Showing.NOTHING, null, null, Replacements.NONE);
    }

    /** The facts of a file that is received now. */
    public static FileFacts factsOf(String fileName, String importId) {
        return new FileFacts(fileName, importId, Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }

    /** The same file, read in another way. */
    public Job reading(long rows, ProgressMonitor other, Showing shown) {
        return new Job(input, facts, rows, other, shown, entry, refusal, replacements);
    }

    public Job refusedFor(Refusal cause) {
        return new Job(input, facts, rowLimit, monitor, showing, entry, cause, replacements);
    }

    public Job with(Replacements others) {
        return new Job(input, facts, rowLimit, monitor, showing, entry, refusal, others);
    }

    long rejectedRowsShown() {
        return switch (showing) {
            case NOTHING -> 0;
            case FIRST_REJECTED_ROWS -> FIRST_ROWS;
            case ALL_ROWS -> rowLimit;
        };
    }

    RowReader open(Tokenizer tokenizer, SourceFile source, SampleJudge judge, Tuning tuning) throws IOException {
        if (refusal != null) {
            throw refusal;
        }
        RowReader reader = tokenizer.open(source.input(), judge, tuning.readSize());
        Path rows = replacements.rawRows();
        return rows == null
                ? reader
                : new GivenRowReader(
                        reader,
                        source.input().closing(new StoredRawRows(rows)),
                        tokenizer.isFixedWidth(),
                        new RawBatch(tuning.batchCells(), tuning.batchCells(), tuning.batchBytes()));
    }

    /** Tells the monitor how far a pass has come, and ends the import if it says so. */
    void tellProgress(long bytesRead, long size, long rows, int pass) {
        if (!monitor.shouldGoOn(new ProgressMonitor.Progress(bytesRead, size, rows, pass))) {
            throw new FeedmillException(
                    FeedmillException.Kind.CANCEL, "The import of " + facts.name() + " was cancelled.");
        }
    }
}

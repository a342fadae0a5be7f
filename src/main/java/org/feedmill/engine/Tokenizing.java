package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOPredicate;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RawRowWriter;
import org.feedmill.tokenize.RowKind;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.write.ErrorWriter;
import org.jspecify.annotations.Nullable;

/** Runs the tokenizer alone, and stores its rows and errors or hands its batches on. */
public final class Tokenizing {
    private final Job job;
    private long rowsRead;
    private long rowsLeft;
    private @Nullable ImportError refusal;

    public Tokenizing(Job job) {
        this.job = job;
        this.rowsLeft = job.rowLimit();
    }

    /** Says whether it read to the end of the file, or to a refusal, and was not stopped by the row limit. */
    public boolean run(Tokenizer tokenizer, SampleJudge judge, Limits limits, Path rowsFile, Path errorsFile)
            throws IOException {
        try (RawRowWriter rows = new RawRowWriter(rowsFile);
                ErrorWriter errors = new ErrorWriter(
                        Files.newOutputStream(errorsFile), job.facts().name())) {
            try {
                scan(tokenizer, judge, limits, rowsFile.resolveSibling(""), batch -> store(batch, rows, errors));
            } catch (Refusal cause) {
                refusal = cause.error();
                errors.write(refusal);
            }
            return rowsLeft >= 0;
        }
    }

    /**
     * Gives batch after batch to a taker, for as long as that says to go on, and then what stands between the cells. A
     * {@link Refusal} comes after the rows before its cause.
     */
    public Optional<String> scan(
            Tokenizer tokenizer, SampleJudge judge, Limits limits, Path scratch, IOPredicate<RawBatch> taker)
            throws IOException {
        Tuning tuning = Tuning.forThisMachine();
        RawBatch batch = new RawBatch(tuning.batchCells(), tuning.batchCells(), tuning.batchBytes());
        try (SourceFile source = SourceFile.open(job, limits, tuning, scratch)) {
            RowReader reader = null;
            try {
                reader = job.open(tokenizer, source, judge, tuning);
                for (boolean more = true; more; batch.clear()) {
                    more = reader.read(batch);
                    more &= taker.test(batch);
                    rowsRead += batch.rows();
                    job.tellProgress(source.bytesRead(), source.size(), rowsRead, 1);
                }
            } catch (Refusal cause) {
                if (taker.test(batch)) {
                    throw source.input().explain(cause);
                }
            }
            return Optional.ofNullable(reader).flatMap(RowReader::cellSeparator);
        }
    }

    /** What stopped the reading, if anything did. */
    public Optional<ImportError> refusal() {
        return Optional.ofNullable(refusal);
    }

    private boolean store(RawBatch batch, RawRowWriter rows, ErrorWriter errors) throws IOException {
        for (int row = 0; row < batch.rows() && rowsLeft >= 0; row++) {
            RowKind kind = batch.kind(row);
            if ((kind != RowKind.CELLS && !kind.isDamaged()) || --rowsLeft < 0) {
                continue;
            }
            if (kind.isDamaged()) {
                errors.write(new ImportError(
                                batch.line(row),
                                null,
                                batch.excerpt(row),
                                Stage.TOKENIZE,
                                ErrorCode.BAD_QUOTE,
                                kind.advice())
                        .inTable(batch.sheet().name()));
            } else {
                rows.write(batch, row);
            }
        }
        return rowsLeft >= 0;
    }
}

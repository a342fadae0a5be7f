package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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

/** Runs the tokenizer alone, and stores its rows and errors. */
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
        Tuning tuning = Tuning.forThisMachine();
        try (Source source = Source.open(job, limits, tuning, rowsFile.resolveSibling(""));
                RawRowWriter rows = new RawRowWriter(rowsFile);
                ErrorWriter errors = new ErrorWriter(
                        Files.newOutputStream(errorsFile), job.facts().name())) {
            RawBatch batch = new RawBatch(tuning.batchCells(), tuning.batchCells(), tuning.batchBytes());
            try {
                RowReader reader = job.open(tokenizer, source, judge, tuning);
                for (boolean more = true; more && rowsLeft >= 0; batch.clear()) {
                    more = reader.read(batch);
                    store(batch, rows, errors);
                    job.report(source.bytesRead(), source.size(), rowsRead, 1);
                }
            } catch (Refusal cause) {
                store(batch, rows, errors);
                if (rowsLeft >= 0) {
                    refusal = source.input().explain(cause).error();
                    errors.write(refusal);
                }
            }
            return rowsLeft >= 0;
        }
    }

    /** What stopped the reading, if anything did. */
    public Optional<ImportError> refusal() {
        return Optional.ofNullable(refusal);
    }

    private void store(RawBatch batch, RawRowWriter rows, ErrorWriter errors) throws IOException {
        for (int row = 0; row < batch.rows() && rowsLeft >= 0; row++) {
            RowKind kind = batch.kind(row);
            rowsRead++;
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
    }
}

package org.feedmill.engine;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Items;
import org.feedmill.value.Value;
import org.feedmill.write.ErrorWriter;
import org.feedmill.write.RowEncoder;
import org.feedmill.write.StoredRowEncoder;

/** Runs the tokenizer alone, and stores its rows and errors. */
public final class Tokenizing {
    private static final int LINE = 0;
    private static final int TEXT = 1;
    private static final int CELLS = 2;
    private static final int CELL = 3;
    private static final int TABLE = 4;

    /** What is stored of each row. */
    public static final List<Field> FIELDS = List.of(
            new Field("line", LINE, Type.INTEGER),
            new Field("text", TEXT, Type.TEXT),
            new Field("cells", CELLS, Type.LIST, Type.LIST, null, List.of(new Field("cell", CELL, Type.TEXT)), false),
            new Field("table", TABLE, Type.TEXT));

    private final Job job;
    private final Value[] slots = Value.row(TABLE + 1);
    private final Items cells = new Items(new int[] {CELL});
    private final RowEncoder encoder = new StoredRowEncoder(FIELDS, slots);
    private final ByteSink encoded = new ByteSink();
    private long rowsRead;
    private long rowsLeft;

    public Tokenizing(Job job) {
        this.job = job;
        this.rowsLeft = job.rowLimit();
    }

    /** Says whether it read to the end of the file, or to a refusal, and was not stopped by the row limit. */
    public boolean run(Tokenizer tokenizer, SampleJudge judge, Limits limits, Path rowsFile, Path errorsFile)
            throws IOException {
        Tuning tuning = Tuning.forThisMachine();
        try (Source source = Source.open(job, limits, tuning, rowsFile.resolveSibling(""));
                OutputStream rows = Files.newOutputStream(rowsFile);
                ErrorWriter errors = new ErrorWriter(
                        Files.newOutputStream(errorsFile), job.facts().name())) {
            RawBatch batch = new RawBatch(tuning.batchCells(), tuning.batchCells(), tuning.batchBytes());
            try {
                RowReader reader = job.open(tokenizer, source, judge, tuning);
                for (boolean more = true; more && rowsLeft >= 0; batch.clear()) {
                    more = reader.read(batch);
                    store(batch, rows, errors);
                    job.report(source, rowsRead, 1);
                }
            } catch (Refusal refusal) {
                store(batch, rows, errors);
                if (rowsLeft >= 0) {
                    errors.write(source.input().explain(refusal).error());
                }
            }
            return rowsLeft >= 0;
        }
    }

    private void store(RawBatch batch, OutputStream rows, ErrorWriter errors) throws IOException {
        encoded.resize(0);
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
                encode(batch, row);
            }
        }
        rows.write(encoded.bytes(), 0, encoded.size());
    }

    private void encode(RawBatch batch, int row) {
        slots[LINE].setInteger(batch.line(row));
        slots[TEXT].setText(batch.text(), batch.rowStart(row), batch.rowEnd(row));
        String sheet = batch.sheet().name();
        if (sheet == null) {
            slots[TABLE].setNull();
        } else {
            slots[TABLE].setText(sheet);
        }
        cells.clear();
        for (int cell = batch.firstCell(row); cells.size() < batch.cellCount(row); cell++) {
            slots[CELL].setText(batch.text(), batch.cellStart(cell), batch.cellEnd(cell));
            cells.add(slots);
        }
        slots[CELLS].setList(cells, 0, cells.size());
        encoder.encode(encoded);
    }
}

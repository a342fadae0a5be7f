package org.feedmill.engine;

import java.util.List;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.convert.Converter;
import org.feedmill.parse.Batch;
import org.feedmill.parse.RowParser;
import org.feedmill.parse.TotalsRow;
import org.feedmill.parse.UniqueKeys;
import org.feedmill.template.Plan;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The parallel step: parses, converts and encodes one batch, and holds the results until they are committed. */
final class Worker {
    private final Converter converter;
    private final RowParser parser;
    private final UniqueKeys uniqueKeys;
    private final Value[] slots;
    private final Faults faults = new Faults();
    private final EncodedRows[] outputs;
    private int rowsDone;
    private @Nullable TotalsRow totals;
    private @Nullable Refusal refusal;

    Worker(Plan plan) {
        this.converter = plan.converter();
        this.slots = Value.row(converter.slotCount());
        this.parser = new RowParser(plan.table(), slots);
        this.uniqueKeys = new UniqueKeys(plan.table());

        this.outputs = plan.documents().stream()
                .map(document -> new EncodedRows(document.encoderOfSlots().apply(slots)))
                .toArray(EncodedRows[]::new);
    }

    Worker work(Batch batch, List<Reading> readings) {
        parser.startBatch(readings);
        uniqueKeys.startBatch(batch.rows());
        faults.clear();
        totals = null;
        refusal = null;
        for (EncodedRows output : outputs) {
            output.startBatch(batch.rows());
        }
        try {
            for (rowsDone = 0; rowsDone < batch.rows(); rowsDone++) {
                workOn(batch, rowsDone);
            }
        } catch (Refusal cause) {
            refusal = cause;
        }
        return this;
    }

    private void workOn(Batch batch, int row) {
        boolean sound = batch.skipReason(row) == null && !isTotals(batch, row) && read(batch, row);
        for (EncodedRows output : outputs) {
            if (sound) {
                output.encode(row);
            } else {
                output.leaveOut(row);
            }
        }
    }

    private boolean isTotals(Batch batch, int row) {
        if (!batch.mayBeTotals(row)) {
            return false;
        }
        totals = parser.parseTotals(batch, row);
        return totals != null;
    }

    private boolean read(Batch batch, int row) {
        faults.startRow(row, batch.raw().line(row));
        if (parser.parse(batch, row, faults)) {
            uniqueKeys.note(row, slots);
            converter.convert(slots, faults);
        }
        return faults.rowIsSound();
    }

    RowParser parser() {
        return parser;
    }

    UniqueKeys uniqueKeys() {
        return uniqueKeys;
    }

    List<Faults.Fault> faults() {
        return faults.all();
    }

    EncodedRows output(int document) {
        return outputs[document];
    }

    /** The rows that were worked on: all, unless one refused the file. */
    int rowsDone() {
        return rowsDone;
    }

    /** What the batch's last data row states, if that is a totals row. */
    @Nullable
    TotalsRow totals() {
        return totals;
    }

    @Nullable
    Refusal refusal() {
        return refusal;
    }
}

package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Variable;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of a file into one thread's slots, where each stays until the next of its kind. It learns nothing from
 * one batch for the next; it only takes notes.
 */
public final class RecordReader {
    /** The slots and the parser of one kind of record. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Slotted(
            RowParser parser, Value line, Value index, Value size, Value sound, Value[] ofSingleChildren) {}

    private final Workbench bench;
    private final @Nullable Slotted[] kinds;
    private final List<CellReader> fileValues;
    private final Faults unheard = new Faults();

    public RecordReader(Grammar grammar, Value[] row) {
        this.bench = new Workbench(grammar, row);
        this.kinds = new Slotted[grammar.tree().kinds().size()];
        for (RowFormat format : grammar.formats()) {
            Kind kind = format.kind();
            List<Integer> ofChildren = kind.children().stream()
                    .filter(Kind::isSingle)
                    .flatMap(child -> Stream.concat(
                            child.columns().values().stream().map(Variable::slot),
                            Stream.of(child.line().slot(), child.index().slot(), child.soundSlot())))
                    .toList();
            kinds[kind.id()] = new Slotted(
                    new RowParser(format, bench),
                    row[kind.line().slot()],
                    row[kind.index().slot()],
                    row[kind.sizeSlot()],
                    row[kind.soundSlot()],
                    bench.slots(ofChildren));
        }
        this.fileValues = grammar.fileValues().stream()
                .map(value -> value.content().reader(bench))
                .toList();
    }

    /** Forgets all clues, and takes the reading to assume for each column's doubtful cells. */
    public void assume(List<Reading> readings) {
        for (int column = 0; column < readings.size(); column++) {
            bench.clues.get(column).reset(readings.get(column));
        }
    }

    /**
     * Reads what a batch's rows stand in: the file's values, then each record before them that they can name. The listener
     * hears of those records that are still open.
     */
    public void enter(Batch batch, Consumer<Batch.Context> whenOpen) {
        enterFile(batch.fileValues(), batch.raw().sheet());
        for (Batch.Context context : batch.context()) {
            readQuietly(context.layout(), context.raw(), 0, context.index());
            if (context.isOpen()) {
                whenOpen.accept(context);
            }
        }
    }

    /** A fault in one of the file's values refuses the file. */
    void enterFile(List<FileValue.Found> texts, Sheet ofRows) {
        begin(bench.grammar.tree().file(), 0, 1, 0);
        unheard.clear();
        for (int i = 0; i < texts.size(); i++) {
            Cell cell = texts.get(i).asCell(ofRows);
            unheard.startRow(0, cell.sheet(), cell.line());
            fileValues.get(i).read(cell, unheard);
            if (texts.get(i).equals(FileValue.Found.NOTHING)) {
                fileValues.get(i).markReached(false, unheard);
            }
            if (!unheard.rowIsSound()) {
                throw new Refusal(unheard.all().get(0).error()).in(cell.sheet());
            }
        }
        bench.uniqueKeys.clear();
    }

    /** Reads a data row, and says whether it could be followed to its end. */
    public boolean read(Layout layout, RawBatch raw, int row, long index, Faults faults) {
        Slotted slots = begin(layout, raw, row, index);
        boolean followed = slots.parser.parse(layout, raw, row, faults);
        slots.sound.setBoolean(faults.rowIsSound());
        return followed;
    }

    /** Reads a record whose faults are reported elsewhere. */
    public void readQuietly(Layout layout, RawBatch raw, int row, long index) {
        unheard.clear();
        unheard.startRow(row, raw.sheet(), raw.line(row));
        read(layout, raw, row, index, unheard);
        bench.uniqueKeys.clear();
    }

    /** Takes note of a record whose columns nobody needs. */
    public void pass(Layout layout, RawBatch raw, int row, long index) {
        begin(layout, raw, row, index);
    }

    private Slotted begin(Layout layout, RawBatch raw, int row, long index) {
        return begin(layout.kind(), raw.line(row), index, 1 + raw.continuations(row));
    }

    private Slotted begin(Kind kind, long line, long index, int size) {
        Slotted slots = requireNonNull(kinds[kind.id()]);
        slots.line.setInteger(line);
        slots.index.setInteger(index);
        slots.size.setInteger(size);
        for (Value slot : slots.ofSingleChildren) {
            slot.setNull();
        }
        return slots;
    }

    /** The faults of the record that was last read quietly. */
    List<Faults.Fault> unheardFaults() {
        return unheard.all();
    }

    /** The row as a totals row, or null if it is data. */
    public @Nullable TotalsRow readTotals(Batch batch, int row) {
        TotalsRow stated = batch.mark(row) == EndMark.TOTALS ? TotalsRow.read(bench, batch, row) : null;
        return stated == null || stated.hasOtherText() ? null : stated;
    }

    /** What a row of data would state if it were a totals row, or null if it cannot be one. */
    public @Nullable TotalsRow readSuspect(Batch batch, int row) {
        EndMark mark = batch.mark(row);
        return mark == EndMark.TOTALS || mark == EndMark.PERHAPS_TOTALS ? TotalsRow.read(bench, batch, row) : null;
    }

    /** What the cells read since {@link #assume} have shown, for each column. */
    public List<Clues> clues() {
        return bench.clues;
    }

    public UniqueKeys uniqueKeys() {
        return bench.uniqueKeys;
    }
}

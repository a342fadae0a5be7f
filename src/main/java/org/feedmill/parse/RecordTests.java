package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Gatherer;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Tries the signatures of the kinds on a row, and keeps what their {@code when} needs of the records before it. */
final class RecordTests {
    private final Tree tree;
    private final Cells cells;
    private final Value scratch = new Value();
    private final Value[] slots;
    private final @Nullable Evaluator[] conditions;
    private final @Nullable Memory memory;
    private long line;
    private boolean isDamaged;

    RecordTests(Grammar grammar, FileFacts facts, List<Reading> readings) {
        this.tree = grammar.tree();
        this.cells = Cells.of(grammar.isFixedWidth());
        this.slots = facts.newRow(tree);
        this.conditions = new Evaluator[tree.kinds().size()];
        for (RowFormat format : grammar.formats()) {
            Expression when = format.signature().when();
            conditions[format.kind().id()] = when == null ? null : when.bind(slots);
        }
        this.memory = Arrays.stream(conditions).anyMatch(Objects::nonNull) ? new Memory(grammar, readings) : null;
    }

    void enterFile(List<FileValue.Found> fileValues, Sheet sheet) {
        if (memory != null) {
            memory.gatherer.startBatch(true);
            memory.reader.enterFile(fileValues, sheet);
        }
    }

    void moveTo(RawBatch raw, int row) {
        cells.moveTo(raw, row);
        line = raw.line(row);
        isDamaged = raw.kind(row).isDamaged();
    }

    /** Whether the row is of this kind, were it the record with this index. */
    boolean fits(RowFormat format, long index) {
        try {
            return test(format, index);
        } catch (EvaluationFault fault) {
            throw new Refusal(
                    line,
                    Stage.PARSE,
                    ErrorCode.UNKNOWN_RECORD,
                    "Whether line " + line + " is a record '" + format.kind().name()
                            + "' cannot be told from its 'when', because " + fault.getMessage()
                            + ". Correct that, and import the file again.");
        }
    }

    /** As {@link #fits}, for a kind whose parent may not be open. It only helps to word a refusal. */
    boolean mayFit(RowFormat format, long index) {
        try {
            return test(format, index);
        } catch (EvaluationFault fault) {
            return true;
        }
    }

    private boolean test(RowFormat format, long index) {
        if (!format.signature().marksFit(cells, isDamaged, scratch)) {
            return false;
        }
        Kind kind = format.kind();
        Evaluator condition = conditions[kind.id()];
        if (condition == null) {
            return true;
        }
        format.signature().showRawCells(cells, slots);
        // The last record of this kind may still be needed, if the row turns out to be another.
        Value ownLine = slots[kind.line().slot()];
        Value ownIndex = slots[kind.index().slot()];
        requireNonNull(memory).lastLine.set(ownLine);
        memory.lastIndex.set(ownIndex);
        try {
            ownLine.setInteger(line);
            ownIndex.setInteger(index);
            Value verdict = condition.get();
            if (verdict.isFaulty()) {
                throw new EvaluationFault("a value that it needs could not be read");
            }
            return verdict.holds();
        } finally {
            ownLine.set(memory.lastLine);
            ownIndex.set(memory.lastIndex);
        }
    }

    /** Takes note of the record that the row has turned out to be. */
    void remember(Layout layout, RawBatch raw, int row, long index) {
        if (memory != null) {
            memory.add(layout, raw, row, index);
        }
    }

    List<Clues> clues() {
        return memory == null ? List.of() : memory.reader.clues();
    }

    /** The records before the row, as far as any condition reads them. */
    private final class Memory {
        final RecordReader reader;
        final Gatherer gatherer;
        final Value lastLine = new Value();
        final Value lastIndex = new Value();

        /** The latest record of each kind that is read, since slots point into it for longer than its batch lasts. */
        private final @Nullable RawBatch[] copies;

        Memory(Grammar grammar, List<Reading> readings) {
            this.reader = new RecordReader(grammar, slots);
            this.gatherer = new Gatherer(tree, Aggregates.Purpose.WHEN, slots, totals -> {});
            this.copies = tree.kinds().stream()
                    .map(kind -> tree.isReadFor(Aggregates.Purpose.WHEN, kind) ? new RawBatch(0, 0, 0) : null)
                    .toArray(RawBatch[]::new);
            reader.assume(readings);
        }

        void add(Layout layout, RawBatch raw, int row, long index) {
            gatherer.closeBefore(layout.kind());
            RawBatch copy = copies[layout.kind().id()];
            if (copy == null) {
                reader.pass(layout, raw, row, index);
            } else {
                copy.clear();
                copy.append(raw, row);
                reader.readQuietly(layout, copy, 0, index);
            }
            gatherer.open(layout.kind(), 0, false);
        }
    }
}

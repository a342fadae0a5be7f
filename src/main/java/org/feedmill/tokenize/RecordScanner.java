package org.feedmill.tokenize;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.config.Limits;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** Cuts delimited text into records and cells: the hot loop of the tokenizer. */
sealed class RecordScanner extends RowScanner permits JoiningScanner {
    private static final int NOT_QUOTED = -2;
    private static final int NO_RUNAWAY = -1;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(\"?)sep=(.)\\1\\2*", Pattern.CASE_INSENSITIVE);
    private static final int LONGEST_SEPARATOR_LINE = 1024;

    private final int separatorLength;
    private final byte sureSeparator;
    private final boolean breaksAreData;
    private final Token quote;

    private boolean firstRecord = true;

    // What is known of the record being scanned.
    RowKind kind = RowKind.CELLS;
    boolean mayHoldLineBreaks;
    private int quotedCells;
    private int cellsWithStrayQuotes;

    // The batch's cells that have escapes to undo, and which of those are quoted.
    private final BitSet escapedCells = new BitSet();
    private final BitSet escapedQuotedCells = new BitSet();

    // A quote that stayed open past the record size: how far its end has been sought, and its line.
    private int runaway = NO_RUNAWAY;
    private long runawayLine;

    RecordScanner(Window window, Dialect dialect, Limits limits) {
        super(window, dialect, limits);
        this.separatorLength = dialect.cellSeparator().length();
        this.sureSeparator = signs.sureCellSeparator();
        this.breaksAreData = dialect.hasRecordSeparator();
        this.quote = dialect.quote();
    }

    static RecordScanner of(Window window, Dialect dialect, Limits limits) {
        return dialect.continuation().isPresent()
                ? new JoiningScanner(window, dialect, limits)
                : new RecordScanner(window, dialect, limits);
    }

    /** The separator that a {@code sep=} line names, or null if the row is not one. */
    static @Nullable String separatorNamedBy(byte[] text, int start, int end) {
        if (end - start > LONGEST_SEPARATOR_LINE) {
            return null;
        }
        Matcher matcher = SEPARATOR_LINE.matcher(Utf8.string(text, start, end));
        return matcher.matches() ? matcher.group(2) : null;
    }

    @Override
    boolean scanRow(RawBatch batch) {
        int start = signs.skipLineBreaks(recordStart);
        int end = scanFirstRecord(batch, start);
        if (end == NEED_MORE) {
            return false;
        }
        endRow(batch, start, end);
        return true;
    }

    /** Adds the cells of the record that a row starts with, settles its kind, and gives the place of its separator. */
    final int scanFirstRecord(RawBatch batch, int start) {
        mayHoldLineBreaks = breaksAreData;
        int end =
                dialect.comment().isAt(text, start) ? takeLine(RowKind.COMMENT, start) : scanRecord(batch, recordStart);
        if (end == NEED_MORE) {
            return NEED_MORE;
        }
        if (end - recordStart > limits.recordSize()) {
            throw limits.recordTooLong(line);
        }
        if (firstRecord && separatorNamedBy(text, recordStart, end) != null) {
            kind = RowKind.SEPARATOR_LINE;
        } else if (signs.isTableSeparator(start, end)) {
            kind = RowKind.TABLE_SEPARATOR;
        }
        return end;
    }

    /** Adds a record's cells, finds any damage, and gives the place of its record separator. */
    final int scanRecord(RawBatch batch, int start) {
        kind = RowKind.CELLS;
        quotedCells = 0;
        cellsWithStrayQuotes = 0;
        int end = scanCells(batch, start);
        if (quotedCells > 0 && cellsWithStrayQuotes > 1 && kind == RowKind.CELLS) {
            kind = RowKind.LOST_SEPARATOR;
        }
        return end;
    }

    private int scanCells(RawBatch batch, int from) {
        int firstTooMany = batch.cells() + limits.columns();
        for (int start = from; ; ) {
            start = scanBareCells(batch, start, firstTooMany);
            if (batch.cells() >= firstTooMany) {
                throw limits.tooManyColumns(line);
            }
            int end = scanCell(batch, start);
            if (end == NEED_MORE || kind != RowKind.CELLS || !signs.isCellSeparator(end)) {
                return end;
            }
            start = end + separatorLength;
        }
    }

    /** Adds cells as long as their first mark is the separator that ends them, and gives the start of the next. */
    private int scanBareCells(RawBatch batch, int from, int firstTooMany) {
        int start = from;
        for (int span = from; batch.cells() < firstTooMany; span += Marks.SPAN) {
            for (long marks = signs.marksFrom(span); marks != 0; marks &= marks - 1) {
                int end = span + Long.numberOfTrailingZeros(marks);
                if (end >= horizon || text[end] != sureSeparator) {
                    return start;
                }
                batch.addCell(start - batchStart, end - batchStart);
                start = end + 1;
            }
        }
        return start;
    }

    /** Adds a cell, and gives the place of the separator that ends it. */
    private int scanCell(RawBatch batch, int start) {
        boolean strayQuote = false;
        int at = signs.next(start);
        while (at < horizon && !signs.endsCell(at)) {
            int escapePair = signs.escapePairAt(at, false);
            if (escapePair > 0) {
                escapedCells.set(batch.cells());
                mayHoldLineBreaks = true;
            } else if (!strayQuote && quote.isAt(text, at)) {
                int end = scanQuotedCell(batch, start, at);
                if (end != NOT_QUOTED) {
                    return end;
                }
                strayQuote = true;
                cellsWithStrayQuotes++;
            }
            at = signs.next(at + Math.max(escapePair, 1));
        }
        if (isUnknown(at)) {
            return NEED_MORE;
        }
        batch.addCell(start - batchStart, at - batchStart);
        return at;
    }

    /** Adds the cell if its first quote opens it, as in {@code "a"} or Excel's {@code ="007"}. */
    private int scanQuotedCell(RawBatch batch, int start, int opening) {
        int lead = signs.skipBlanks(start);
        boolean formula = lead == opening - 1 && text[lead] == '=';
        if (lead != opening && !formula) {
            return NOT_QUOTED;
        }
        int content = opening + quote.length();
        int closing = signs.closingQuote(content);
        boolean closed = closing < horizon;
        int end = closed ? signs.skipBlanks(closing + quote.length()) : closing;
        if (formula && signs.countLineBreaks(content, Math.min(closing, horizon)) > 0) {
            return NOT_QUOTED;
        }
        if (isUnknown(end)) {
            return horizon - recordStart > limits.recordSize() ? cutRunaway(opening, closing) : NEED_MORE;
        }
        if (!closed) {
            requireIntactEnd();
        }
        if (!closed || !signs.endsCell(end)) {
            return formula ? NOT_QUOTED : takeLine(RowKind.OPEN_QUOTE, opening);
        }
        if (signs.sawEscape()) {
            escapedCells.set(batch.cells());
            escapedQuotedCells.set(batch.cells());
        }
        batch.addCell(content - batchStart, closing - batchStart);
        quotedCells++;
        mayHoldLineBreaks = true;
        return end;
    }

    /**
     * A quote that is still open at the record size limit is taken for a stray one, which costs only its line. The search
     * for its end goes on as the window moves, and refuses the file if it was a real cell after all.
     */
    private int cutRunaway(int opening, int searchedTo) {
        int end = takeLine(RowKind.OPEN_QUOTE, opening);
        if (end != NEED_MORE) {
            runaway = searchedTo;
            runawayLine = line;
        }
        return end;
    }

    private void followRunaway() {
        runaway = signs.closingQuote(runaway);
        int end = runaway < horizon ? signs.skipBlanks(runaway + quote.length()) : runaway;
        if (!isUnknown(end)) {
            if (runaway < horizon && signs.endsCell(end)) {
                throw limits.recordTooLong(runawayLine);
            }
            runaway = NO_RUNAWAY;
        }
    }

    /** Ends the record at the end of the line that holds the given place. */
    private int takeLine(RowKind lineKind, int from) {
        kind = lineKind;
        mayHoldLineBreaks = true;
        int end = signs.endOfLine(from);
        return isUnknown(end) ? NEED_MORE : end;
    }

    final void endRow(RawBatch batch, int start, int end) {
        int next = end + signs.recordSeparatorAt(end);
        if (next == end) {
            requireIntactEnd();
        }
        if (kind != RowKind.CELLS && !kind.isDamaged()) {
            dropOpenRow(batch);
        } else if (kind == RowKind.OPEN_QUOTE) {
            // The cell that was left open must not pass its mark on to the next row's first.
            escapedCells.clear(batch.cells());
        }
        batch.addRow(
                kind,
                start == recordStart ? line : line + signs.countLineBreaks(recordStart, start),
                recordStart - batchStart,
                end - batchStart,
                next - batchStart);
        line += mayHoldLineBreaks ? signs.countLineBreaks(recordStart, next) : 1;
        recordStart = next;
        firstRecord = false;
    }

    /** Takes cells out of the open row. */
    final void removeCells(RawBatch batch, int first, int count) {
        if (count > 0) {
            batch.removeCells(first, count);
            removeBits(escapedCells, first, count);
            removeBits(escapedQuotedCells, first, count);
        }
    }

    private static void removeBits(BitSet bits, int first, int count) {
        for (int bit = bits.nextSetBit(first); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            if (bit - count >= first) {
                bits.set(bit - count);
            }
            bits.clear(bit);
        }
    }

    @Override
    void dropOpenRow(RawBatch batch) {
        int end = batch.cells() + 1;
        batch.dropOpenRow();
        escapedCells.clear(batch.cells(), end);
        escapedQuotedCells.clear(batch.cells(), end);
    }

    @Override
    int firstNeeded() {
        return runaway == NO_RUNAWAY ? batchStart : Math.min(batchStart, runaway);
    }

    @Override
    void windowMoved(int dropped) {
        if (runaway != NO_RUNAWAY) {
            runaway -= dropped;
            followRunaway();
        }
    }

    @Override
    void copyText(RawBatch batch) {
        super.copyText(batch);
        ByteSink out = batch.textSink();
        for (int cell = escapedCells.nextSetBit(0); cell >= 0; cell = escapedCells.nextSetBit(cell + 1)) {
            int start = out.size();
            signs.unescape(
                    batchStart + batch.cellStart(cell),
                    batchStart + batch.cellEnd(cell),
                    escapedQuotedCells.get(cell),
                    out);
            batch.setCell(cell, start, out.size());
        }
        escapedCells.clear();
        escapedQuotedCells.clear();
    }
}

package org.feedmill.tokenize;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.feedmill.config.Limits;
import org.feedmill.tokenize.TextMatcher.Outcome;

/** Cuts delimited text in which a row is a record and the continuation records that follow it. */
final class JoiningScanner extends RecordScanner {
    private static final int NO_CONTINUATION = -2;

    private final TextMatcher continuation;
    private boolean lookingAhead;

    /** Where the blank lines and comments start that the open row has looked past. */
    private final List<Integer> gaps = new ArrayList<>();
    /** The lines of those inside the last row. Each follows it as a row with no text, so that it is counted. */
    private final Queue<Long> enclosedLines = new ArrayDeque<>();

    JoiningScanner(Window window, Dialect dialect, Limits limits) {
        super(window, dialect, limits);
        this.continuation = new TextMatcher(dialect.continuation().orElseThrow(), limits);
    }

    @Override
    boolean scanRow(RawBatch batch) {
        if (!enclosedLines.isEmpty()) {
            int at = recordStart - batchStart;
            batch.addRow(RowKind.COMMENT, enclosedLines.remove(), at, at, at);
            return true;
        }
        lookingAhead = false;
        int start = signs.skipLineBreaks(recordStart);
        int end = scanFirstRecord(batch, start);
        if (end == NEED_MORE) {
            return false;
        }
        if (kind.isDamaged() || (kind == RowKind.CELLS && !signs.isPadding(start, end))) {
            return scanContinuations(batch, start, end);
        }
        endRow(batch, start, end);
        return true;
    }

    private boolean scanContinuations(RawBatch batch, int start, int firstEnd) {
        int end = firstEnd;
        int joined = 0;
        int enclosed = 0;
        gaps.clear();
        for (int next = findContinuation(end); next != NO_CONTINUATION; next = findContinuation(end)) {
            lookingAhead = next == NEED_MORE;
            end = lookingAhead ? NEED_MORE : join(batch, next);
            if (end == NEED_MORE) {
                return false;
            }
            joined++;
            enclosed = gaps.size();
        }
        long gapLine = line;
        for (int gap = 0; gap < enclosed; gap++) {
            gapLine += signs.countLineBreaks(gap == 0 ? recordStart : gaps.get(gap - 1), gaps.get(gap));
            enclosedLines.add(gapLine);
        }
        endRow(batch, start, end);
        batch.setContinuations(batch.rows() - 1, joined);
        return true;
    }

    /** The start of the continuation of the record that ends here, past any blank lines and comments. */
    private int findContinuation(int recordEnd) {
        int from = recordEnd + signs.recordSeparatorAt(recordEnd);
        int at = from;
        while (at < window.length() || !window.ended()) {
            if (at - from > limits.recordSize()) {
                throw limits.recordTooLong(line);
            }
            int start = signs.skipLineBreaks(at);
            int end = signs.endOfLine(start);
            if (Math.min(end, horizon) - at > limits.recordSize()) {
                // It will be refused, at its own line.
                break;
            }
            if (isUnknown(end)) {
                return NEED_MORE;
            }
            if (signs.isTableSeparator(start, end)) {
                break;
            }
            if (!dialect.comment().isAt(text, start) && !signs.isBlank(start, end)) {
                if (isContinuation(start, end)) {
                    return start;
                }
                if (!signs.isPadding(start, end)) {
                    break;
                }
            }
            if (gaps.size() <= limits.columns()) {
                gaps.add(start);
            }
            at = end + signs.recordSeparatorAt(end);
        }
        return NO_CONTINUATION;
    }

    private boolean isContinuation(int start, int end) {
        continuation.clear();
        continuation.append(text, start, end);
        Outcome outcome = continuation.matchStart();
        if (outcome != Outcome.MATCH && outcome != Outcome.NO_MATCH) {
            throw continuation.refusal(outcome, line + signs.countLineBreaks(recordStart, start));
        }
        return outcome == Outcome.MATCH;
    }

    /** Adds the cells of the continuation that was just found, and gives the place of its record separator. */
    private int join(RawBatch batch, int start) {
        RowKind before = kind;
        int first = batch.cells();
        int end = scanRecord(batch, start);
        if (end == NEED_MORE) {
            return NEED_MORE;
        }
        if (end - recordStart > limits.recordSize()) {
            throw limits.recordTooLong(line);
        }
        if (before == RowKind.OPEN_QUOTE) {
            removeCells(batch, first, batch.cells() - first);
        } else {
            dropMatch(batch, first, start - batchStart + continuation.bytes(0, continuation.end()));
        }
        if (batch.cellsOfOpenRow() + gaps.size() > limits.columns()) {
            throw limits.tooManyColumns(line);
        }
        if (before.isDamaged() && kind != RowKind.OPEN_QUOTE) {
            kind = before;
        }
        mayHoldLineBreaks = true;
        return end;
    }

    private void dropMatch(RawBatch batch, int first, int matchEnd) {
        int kept = first;
        while (kept < batch.cells() && batch.cellStart(kept) < matchEnd) {
            if (batch.cellEnd(kept) > matchEnd) {
                batch.setCell(kept, matchEnd, batch.cellEnd(kept));
                break;
            }
            kept++;
        }
        removeCells(batch, first, kept - first);
    }

    @Override
    boolean isAtEnd() {
        return enclosedLines.isEmpty() && super.isAtEnd();
    }

    @Override
    boolean isLookingAhead() {
        return lookingAhead;
    }
}

package org.feedmill.tokenize;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.value.Utf8;

/** Cuts fixed-width text into records of one cell, at their separators or by their length. */
final class FixedScanner extends RowScanner {
    static final int ANY_LENGTH = 0;

    private static final int NOT_SOUGHT = -1;

    private final Measure measure;
    private final int recordLength;

    // Each may lie many records ahead, so it is sought again only once it is passed.
    private int nextSeparator = NOT_SOUGHT;
    private int nextNonAscii = NOT_SOUGHT;

    /** The number of the first record since the last separator. */
    private long firstOfLine = 1;

    FixedScanner(Window window, Dialect dialect, Limits limits, Measure measure, int recordLength) {
        super(window, dialect, limits);
        this.measure = measure;
        this.recordLength = recordLength;
    }

    @Override
    boolean scanRow(RawBatch batch) {
        if (nextSeparator < recordStart) {
            nextSeparator = signs.endOfLine(recordStart);
        }
        if (nextNonAscii < recordStart) {
            nextNonAscii = Utf8Input.endOfAscii(text, recordStart, window.length());
        }
        return recordLength == ANY_LENGTH ? scanSeparated(batch) : scanByLength(batch);
    }

    private boolean scanSeparated(RawBatch batch) {
        int end = nextSeparator;
        if (isUnknown(end)) {
            return false;
        }
        int next = end + signs.recordSeparatorAt(end);
        if (next == end) {
            requireIntactEnd();
        }
        int start = signs.skipLineBreaks(recordStart);
        boolean isOneLine = !dialect.hasRecordSeparator();
        long startLine = isOneLine ? line : line + signs.countLineBreaks(recordStart, start);
        long nextLine = line + (isOneLine ? 1 : signs.countLineBreaks(recordStart, next));
        addRow(batch, startLine, start, end, next);
        line = nextLine;
        return true;
    }

    private boolean scanByLength(RawBatch batch) {
        int lineEnd = Math.min(nextSeparator, horizon);
        int end = recordStart;
        int length = 0;
        if (measure.isOneForAscii()) {
            length = Math.max(0, Math.min(recordLength, Math.min(lineEnd, nextNonAscii) - end));
            end += length;
        }
        while (length < recordLength && end < lineEnd) {
            length += measure.width(Utf8.codePointAt(text, end));
            end += Utf8.width(text[end]);
        }
        if (length > recordLength) {
            throw endsInsideCharacter();
        }
        if (isUnknown(end)) {
            return false;
        }
        int next = end + signs.recordSeparatorAt(end);
        if (length < recordLength) {
            if (next == end) {
                requireIntactEnd();
            }
            // Only a file with no other line break may end in a part of a record; elsewhere the part is a line's
            // excess.
            if (line > firstOfLine && (firstOfLine > 1 || next < window.length())) {
                throw lineTooLong((line - firstOfLine) * recordLength + length);
            }
        }
        addRow(batch, line++, recordStart, end, next);
        if (next > end) {
            firstOfLine = line;
        }
        return true;
    }

    private void addRow(RawBatch batch, long number, int start, int end, int next) {
        if (end - recordStart > limits.recordSize()) {
            throw limits.recordTooLong(line);
        }
        RowKind kind = RowKind.CELLS;
        if (signs.isTableSeparator(start, end)) {
            kind = RowKind.TABLE_SEPARATOR;
        } else if (dialect.comment().isAt(text, start) && dialect.comment().length() <= end - start) {
            kind = RowKind.COMMENT;
        } else {
            batch.addCell(start - batchStart, end - batchStart);
        }
        batch.addRow(kind, number, recordStart - batchStart, end - batchStart, next - batchStart);
        batch.setPlain(batch.rows() - 1, nextNonAscii >= end && measure.isOneForAscii());
        recordStart = next;
    }

    @Override
    void windowMoved(int dropped) {
        nextSeparator = NOT_SOUGHT;
        nextNonAscii = NOT_SOUGHT;
    }

    @Override
    void copyText(RawBatch batch) {
        super.copyText(batch);
        batch.setMeasure(measure);
    }

    private Refusal endsInsideCharacter() {
        return new Refusal(
                line,
                Stage.TOKENIZE,
                ErrorCode.BAD_ENCODING,
                "Record " + line + " ends inside a character after " + recordLength
                        + " bytes. Check tokenizer.recordLength, unit and encoding.");
    }

    private Refusal lineTooLong(long length) {
        return new Refusal(
                firstOfLine,
                Stage.TOKENIZE,
                ErrorCode.ROW_TOO_LONG,
                "The line that starts with record " + firstOfLine + " has " + length + " " + measure.unit()
                        + ", which is no whole number of records of " + recordLength
                        + ". Correct the line or tokenizer.recordLength, or remove that key if each record has a line"
                        + " of its own.");
    }
}

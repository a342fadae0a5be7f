package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.feedmill.config.Sheet;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Utf8;
import org.feedmill.workbook.CellFormat;
import org.feedmill.workbook.CellKind;
import org.feedmill.workbook.SheetCell;
import org.feedmill.workbook.SheetRows;

/**
 * Consecutive rows of one block, as slices of one UTF-8 buffer. The buffer holds the rows as they came, and outside
 * them the cells that had escapes to undo. Cells are numbered through the whole batch.
 */
public final class RawBatch {

    private final int maxRows;
    private final int maxCells;
    private final int maxBytes;

    private final ByteSink text = new ByteSink();
    private int[] cellBounds = new int[256];
    private int cells;
    private int[] firstCells = new int[33];
    private int[] rowStarts = new int[32];
    private int[] rowEnds = new int[32];
    private int[] nextRowStarts = new int[32];
    private int[] continuations = new int[32];
    private boolean[] plain = new boolean[32];
    private long[] lines = new long[32];
    private RowKind[] kinds = new RowKind[32];
    private int rows;
    private int rowsEnd;
    private boolean endsBlock;
    private Measure measure = Measure.CHARACTERS;
    private Sheet sheet = Sheet.NONE;
    private final NativeCells natives = new NativeCells();
    private final BitSet staleTexts = new BitSet();

    /** The batch is full with the row that reaches any of these sizes. */
    public RawBatch(int maxRows, int maxCells, int maxBytes) {
        this.maxRows = maxRows;
        this.maxCells = maxCells;
        this.maxBytes = maxBytes;
    }

    public int rows() {
        return rows;
    }

    public Sheet sheet() {
        return sheet;
    }

    void setSheet(Sheet sheet) {
        this.sheet = sheet;
    }

    /** Whether no further row belongs to this batch's block. */
    public boolean endsBlock() {
        return endsBlock;
    }

    public byte[] text() {
        return text.bytes();
    }

    /** The bytes that the rows and their cell tables take. */
    public int size() {
        return text.size() + cells * 2 * Integer.BYTES;
    }

    public RowKind kind(int row) {
        return kinds[row];
    }

    public long line(int row) {
        return lines[row];
    }

    /** How many continuation records were joined to the row. */
    public int continuations(int row) {
        return continuations[row];
    }

    public int firstCell(int row) {
        return firstCells[row];
    }

    public int cellCount(int row) {
        return firstCells[row + 1] - firstCells[row];
    }

    public int cellStart(int cell) {
        return cellBounds[2 * cell];
    }

    public int cellEnd(int cell) {
        return cellBounds[2 * cell + 1];
    }

    public CellKind cellKind(int cell) {
        return sheet.isGrid() ? natives.kinds[cell] : CellKind.TEXT;
    }

    /** The number that a workbook stores in a cell of a numeric kind. */
    public double cellNumber(int cell) {
        return sheet.isGrid() ? natives.numbers[cell] : 0;
    }

    /** Whether the cell only repeats the one to its left, with which it is merged. */
    public boolean isEcho(int cell) {
        return sheet.isGrid() && natives.echoes[cell];
    }

    CellFormat cellFormat(int cell) {
        return natives.formats[cell];
    }

    /** A cell's text with no white space around it, for a message or report. */
    public String cellExcerpt(int cell) {
        return Utf8.excerpt(text(), cellStart(cell), cellEnd(cell)).strip();
    }

    public int rowStart(int row) {
        return rowStarts[row];
    }

    /** The end of a row's raw line, before its record separator. */
    public int rowEnd(int row) {
        return rowEnds[row];
    }

    /** The end of a row's raw line, after its record separator. */
    public int nextRowStart(int row) {
        return nextRowStarts[row];
    }

    public String rawLine(int row) {
        return Utf8.string(text(), rowStart(row), rowEnd(row));
    }

    public String cell(int row, int position) {
        return Utf8.string(text(), cellStart(firstCell(row) + position), cellEnd(firstCell(row) + position));
    }

    /** The start of a row's raw line, for a message or report. */
    public String excerpt(int row) {
        return Utf8.excerpt(text(), rowStart(row), rowEnd(row));
    }

    /** Whether it is cut into the same rows and cells as another batch that starts at the same place of the file. */
    boolean hasCellsOf(RawBatch other) {
        return Arrays.equals(kinds, 0, rows, other.kinds, 0, other.rows)
                && Arrays.equals(cellBounds, 0, 2 * cells, other.cellBounds, 0, 2 * other.cells);
    }

    /** Copies a row of the same file to the end of this batch. */
    public void append(RawBatch from, int row) {
        int start = from.rowStart(row);
        int next = from.nextRowStart(row);
        int shift = text.size() - start;
        text.put(from.text(), start, next);
        for (int i = 0; i < from.cellCount(row); i++) {
            int cellStart = from.cellStart(from.firstCell(row) + i);
            int cellEnd = from.cellEnd(from.firstCell(row) + i);
            if (cellStart >= start && cellEnd <= next) {
                addCell(cellStart + shift, cellEnd + shift);
            } else {
                copyCell(from.text(), cellStart, cellEnd);
            }
            if (from.sheet.isGrid()) {
                int cell = from.firstCell(row) + i;
                natives.set(
                        cells - 1,
                        from.cellKind(cell),
                        from.cellNumber(cell),
                        from.cellFormat(cell),
                        from.isEcho(cell));
            }
        }
        addRow(from.kind(row), from.line(row), start + shift, from.rowEnd(row) + shift, next + shift);
        continuations[rows - 1] = from.continuations[row];
        plain[rows - 1] = from.plain[row];
        measure = from.measure;
        sheet = from.sheet;
    }

    /** Adds a row of cells. Its raw line comes with no line end, and gets a line feed. */
    public void add(long line, String raw, List<String> cells) {
        int start = text.size();
        byte[] rawBytes = raw.getBytes(UTF_8);
        text.put(rawBytes, 0, rawBytes.length);
        text.put('\n');
        copyCells(cells);
        addRow(RowKind.CELLS, line, start, start + rawBytes.length, start + rawBytes.length + 1);
    }

    /** Adds the row that a sheet stands at. Its raw line is its cells with tabs between them, and gets a line feed. */
    void add(SheetRows row) {
        int start = text.size();
        for (int position = 0; position < row.width(); position++) {
            SheetCell cell = row.cell(position);
            if (position > 0) {
                text.put('\t');
            }
            natives.set(cells, cell.kind(), cell.number(), cell.format(), cell.isEcho());
            copyCell(cell.text().bytes(), 0, cell.text().size());
        }
        text.put('\n');
        addRow(RowKind.CELLS, row.line(), start, text.size() - 1, text.size());
    }

    /** Adds another text and other cells in the place of a row of the same file, whose line and line end they keep. */
    void addInPlaceOf(RawBatch from, int row, String raw, List<String> newCells) {
        int start = text.size();
        byte[] rawBytes = raw.getBytes(UTF_8);
        text.put(rawBytes, 0, rawBytes.length);
        text.put(from.text(), from.rowEnd(row), from.nextRowStart(row));
        int next = text.size();
        copyCells(newCells);
        addRow(RowKind.CELLS, from.line(row), start, start + rawBytes.length, next);
        continuations[rows - 1] = from.continuations[row];
    }

    /** Whether a program has changed the row's cells, and left its raw line as it came. */
    public boolean hasStaleText(int row) {
        return staleTexts.get(row);
    }

    void setStaleText(int row, boolean isStale) {
        staleTexts.set(row, isStale);
    }

    NativeCells natives() {
        return natives;
    }

    void setKind(int row, RowKind kind) {
        kinds[row] = kind;
    }

    private void copyCells(List<String> texts) {
        for (String cell : texts) {
            byte[] bytes = cell.getBytes(UTF_8);
            copyCell(bytes, 0, bytes.length);
        }
    }

    private void copyCell(byte[] source, int start, int end) {
        addCell(text.size(), text.size() + end - start);
        text.put(source, start, end);
    }

    public void clear() {
        text.resize(0);
        cells = 0;
        rows = 0;
        rowsEnd = 0;
        endsBlock = false;
        staleTexts.clear();
    }

    /** Whether a reader should add no further row. */
    public boolean isFull() {
        return rows >= maxRows || cells >= maxCells || rowsEnd >= maxBytes;
    }

    int cells() {
        return cells;
    }

    int cellsOfOpenRow() {
        return cells - firstCells[rows];
    }

    void addCell(int start, int end) {
        if (2 * cells == cellBounds.length) {
            cellBounds = Arrays.copyOf(cellBounds, 4 * cells);
        }
        setCell(cells++, start, end);
    }

    void setCell(int cell, int start, int end) {
        cellBounds[2 * cell] = start;
        cellBounds[2 * cell + 1] = end;
    }

    /** Takes cells out of the open row. */
    void removeCells(int first, int count) {
        cells -= count;
        System.arraycopy(cellBounds, 2 * (first + count), cellBounds, 2 * first, 2 * (cells - first));
    }

    void dropOpenRow() {
        cells = firstCells[rows];
    }

    /** Closes the row that the cells since the last one belong to. */
    void addRow(RowKind kind, long line, int start, int end, int nextStart) {
        if (rows == lines.length) {
            firstCells = Arrays.copyOf(firstCells, 2 * rows + 1);
            rowStarts = Arrays.copyOf(rowStarts, 2 * rows);
            nextRowStarts = Arrays.copyOf(nextRowStarts, 2 * rows);
            continuations = Arrays.copyOf(continuations, 2 * rows);
            plain = Arrays.copyOf(plain, 2 * rows);
            rowEnds = Arrays.copyOf(rowEnds, 2 * rows);
            lines = Arrays.copyOf(lines, 2 * rows);
            kinds = Arrays.copyOf(kinds, 2 * rows);
        }
        kinds[rows] = kind;
        lines[rows] = line;
        rowStarts[rows] = start;
        rowEnds[rows] = end;
        nextRowStarts[rows] = nextStart;
        continuations[rows] = 0;
        plain[rows] = false;
        rows++;
        rowsEnd = nextStart;
        firstCells[rows] = cells;
    }

    void setContinuations(int row, int count) {
        continuations[row] = count;
    }

    /** Whether each byte of the row is known to be one position. */
    boolean isPlain(int row) {
        return plain[row];
    }

    void setPlain(int row, boolean isPlain) {
        plain[row] = isPlain;
    }

    Measure measure() {
        return measure;
    }

    void setMeasure(Measure measure) {
        this.measure = measure;
    }

    ByteSink textSink() {
        return text;
    }

    /** Says that no further row belongs to this batch's block. */
    public void endBlock() {
        endsBlock = true;
    }
}

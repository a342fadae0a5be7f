package org.feedmill.workbook;

import java.io.IOException;
import java.util.function.Consumer;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MergeCellsRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.util.RKUtil;
import org.apache.poi.ss.util.CellRangeAddress;
import org.feedmill.spill.TextList;
import org.jspecify.annotations.Nullable;

/** Reads the records of one sheet of an xls into its cells. */
final class XlsSheet {
    private static final int RICH_LABEL = 0xD6;
    private static final int OLDER_FORMULA = 0x406;

    /** A formula's result is no number if its top bits are these; its lowest byte then says what it is. */
    private static final long NO_NUMBER = 0xFFFF;

    private static final int TEXT_RESULT = 0;
    private static final int BOOLEAN_RESULT = 1;
    private static final int ERROR_RESULT = 2;

    private final XlsRecords records;
    private final XlsCells cells;
    private final TextList strings;
    private int row;
    private int column;
    private int style;
    private boolean awaitsText;

    XlsSheet(XlsRecords records, XlsCells cells, TextList strings) {
        this.records = records;
        this.cells = cells;
        this.strings = strings;
    }

    void read(@Nullable Consumer<Range> merged) throws IOException {
        for (int type = records.next(); type != XlsRecords.END_OF_PART; type = records.next()) {
            RecordInputStream in = records.in();
            switch (type) {
                case NumberRecord.sid -> addNumber(readPlace(in).readDouble());
                case RKRecord.sid -> addNumber(RKUtil.decodeNumber(readPlace(in).readInt()));
                case MulRKRecord.sid -> addNumbers(new MulRKRecord(in));
                case LabelSSTRecord.sid -> add(CellKind.TEXT, readPlace(in).readInt());
                case LabelRecord.sid, RICH_LABEL -> {
                    readPlace(in);
                    addText();
                }
                case BoolErrRecord.sid -> {
                    int value = readPlace(in).readUByte();
                    add(in.readUByte() == 0 ? CellKind.BOOLEAN : CellKind.ERROR, value);
                }
                case FormulaRecord.sid, OLDER_FORMULA -> addResult(readPlace(in).readLong());
                case StringRecord.sid -> {
                    if (awaitsText) {
                        addText();
                    }
                }
                case MergeCellsRecord.sid -> readRanges(in, merged);
                default -> {}
            }
        }
        endCell();
    }

    private RecordInputStream readPlace(RecordInputStream in) {
        endCell();
        row = in.readUShort();
        column = in.readUShort();
        style = in.readUShort();
        return in;
    }

    /** The text that a formula gives comes in a record of its own. */
    private void endCell() {
        if (awaitsText) {
            add(CellKind.UNCALCULATED, 0);
        }
    }

    private void addResult(long bits) {
        if (bits >>> 48 != NO_NUMBER) {
            add(CellKind.NUMBER, bits);
            return;
        }
        switch ((int) bits & 0xFF) {
            case TEXT_RESULT -> awaitsText = true;
            case BOOLEAN_RESULT -> add(CellKind.BOOLEAN, bits >>> 16 & 0xFF);
            case ERROR_RESULT -> add(CellKind.ERROR, bits >>> 16 & 0xFF);
            default -> add(CellKind.TEXT, strings.add(""));
        }
    }

    private void addNumbers(MulRKRecord numbers) {
        endCell();
        row = numbers.getRow();
        for (int i = 0; i < numbers.getNumColumns(); i++) {
            column = numbers.getFirstColumn() + i;
            style = Short.toUnsignedInt(numbers.getXFAt(i));
            addNumber(numbers.getRKNumberAt(i));
        }
    }

    private void addNumber(double number) {
        add(CellKind.NUMBER, Double.doubleToLongBits(number));
    }

    private void addText() throws IOException {
        add(CellKind.TEXT, strings.add(records.text(false)));
    }

    private void add(CellKind kind, long content) {
        awaitsText = false;
        cells.add(row, column, style, kind, content);
    }

    private static void readRanges(RecordInputStream in, @Nullable Consumer<Range> merged) {
        for (int left = in.readUShort(); merged != null && left > 0; left--) {
            merged.accept(Range.of(new CellRangeAddress(in)));
        }
    }
}

package org.feedmill.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CodepageRecord;
import org.apache.poi.hssf.record.ContinueRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.util.LittleEndian;
import org.feedmill.config.Limits;
import org.feedmill.spill.SpillSpace;
import org.jspecify.annotations.Nullable;

/** A workbook of Excel 95 to 2003. */
final class XlsBook extends Book {
    private static final int WORKSHEET = 0;
    private static final int MODULE = 6;

    private final XlsRecords records;
    private final SpillSpace space;

    /** For each part of the stream, its offset above its place among the tabs, so that they sort as they stand. */
    private final List<Long> parts = new ArrayList<>();

    private final List<Long> partsOfTabs = new ArrayList<>();

    XlsBook(XlsRecords records, SpillSpace space, Limits limits) throws IOException {
        super(space, limits);
        this.records = records;
        this.space = space;
        for (int type = records.next(); type != XlsRecords.END_OF_PART; type = records.next()) {
            read(type, records.in());
        }
        Collections.sort(parts);
    }

    private void read(int type, RecordInputStream in) throws IOException {
        switch (type) {
            case CodepageRecord.sid -> records.setCodePage(in.readUShort());
            case DateWindow1904Record.sid -> dates = in.readUShort() == 0 ? DateSystem.FROM_1900 : DateSystem.FROM_1904;
            case FormatRecord.sid -> styles.addFormat(in.readUShort(), records.text(records.isExcel95()));
            case ExtendedFormatRecord.sid -> styles.addStyle(in.readInt() >>> Short.SIZE);
            case BoundSheetRecord.sid -> readSheet(in);
            case SSTRecord.sid -> readStrings(in);
            default -> {}
        }
    }

    private void readSheet(RecordInputStream in) throws IOException {
        requireRoomForSheet(parts.size());
        byte[] offset = new byte[Integer.BYTES];
        in.readPlain(offset, 0, offset.length);
        long part = (long) LittleEndian.getInt(offset) << Integer.SIZE | parts.size();
        boolean isHidden = (in.readUByte() & 3) != 0;
        int sort = in.readUByte();
        if (sort != MODULE || records.isExcel95()) {
            parts.add(part);
        }
        if (sort == WORKSHEET) {
            addTab(records.text(true), isHidden);
            partsOfTabs.add(part);
        }
    }

    /** Some programs state a wrong count, so the record's end is what counts. */
    private void readStrings(RecordInputStream in) {
        in.readLong();
        while (in.remaining() > 0 || (in.hasNextRecord() && in.getNextSid() == ContinueRecord.sid)) {
            strings.add(new UnicodeString(in).getString());
        }
    }

    @Override
    CellCursor open(int tab, @Nullable Consumer<Range> merged) throws IOException {
        records.moveToPart(Collections.binarySearch(parts, partsOfTabs.get(tab)) + 1);
        XlsCells cells = new XlsCells(space, strings, styles);
        new XlsSheet(records, cells, strings).read(merged);
        return cells;
    }
}

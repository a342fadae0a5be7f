package org.feedmill.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOBiConsumer;
import org.feedmill.config.Limits;
import org.feedmill.spill.SpillSpace;
import org.jspecify.annotations.Nullable;

/** A workbook of binary parts. The numbers are those of the record types in [MS-XLSB]. */
final class XlsbBook extends Book {
    private static final int SHARED_STRING = 0x13;
    private static final int FORMAT = 0x2C;
    private static final int STYLE = 0x2F;
    private static final int PROPERTIES = 0x99;
    private static final int SHEET = 0x9C;
    private static final int MERGED_RANGE = 0xB0;
    private static final int BEGIN_CELL_STYLES = 0x269;
    private static final int END_CELL_STYLES = 0x26A;

    private final BookPackage parts;
    private final List<String> links = new ArrayList<>();
    private boolean amongCellStyles;

    XlsbBook(BookPackage parts, SpillSpace space, Limits limits) throws IOException {
        super(space, limits);
        this.parts = parts;
        read(parts.openMain(), this::readOfBook);
        read(parts.openShared("styles"), this::readOfStyles);
        read(parts.openShared("sharedStrings"), (type, record) -> {
            if (type == SHARED_STRING) {
                record.data().position(1);
                strings.add(record.text());
            }
        });
    }

    private void read(@Nullable InputStream part, IOBiConsumer<Integer, XlsbPart> records) throws IOException {
        if (part != null) {
            try (XlsbPart binary = new XlsbPart(part, limits)) {
                for (int type = binary.next(); type != XlsbPart.END; type = binary.next()) {
                    records.accept(type, binary);
                }
            }
        }
    }

    private void readOfBook(int type, XlsbPart record) throws IOException {
        if (type == PROPERTIES && (record.data().get() & 1) != 0) {
            dates = DateSystem.FROM_1904;
        } else if (type == SHEET) {
            boolean isHidden = record.data().getInt() != 0;
            record.data().position(2 * Integer.BYTES);
            String link = record.text();
            if (parts.admitWorksheet(link)) {
                addTab(record.text(), isHidden);
                links.add(link);
            }
        }
    }

    private void readOfStyles(int type, XlsbPart record) throws IOException {
        if (type == FORMAT) {
            styles.addFormat(record.data().getChar(), record.text());
        } else if (type == BEGIN_CELL_STYLES || type == END_CELL_STYLES) {
            amongCellStyles = type == BEGIN_CELL_STYLES;
        } else if (type == STYLE && amongCellStyles) {
            styles.addStyle(record.data().getChar(Short.BYTES));
        }
    }

    @Override
    CellCursor open(int tab, @Nullable Consumer<Range> merged) throws IOException {
        if (merged != null) {
            read(parts.openSheet(links.get(tab)), (type, record) -> {
                if (type == MERGED_RANGE) {
                    ByteBuffer data = record.data();
                    merged.accept(new Range(data.getInt(), data.getInt(), data.getInt(), data.getInt()));
                }
            });
        }
        return new XlsbCells(new XlsbPart(parts.openSheet(links.get(tab)), limits), strings, styles);
    }
}

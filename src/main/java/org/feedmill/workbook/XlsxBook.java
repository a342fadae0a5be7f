package org.feedmill.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.feedmill.config.Limits;
import org.feedmill.spill.SpillSpace;
import org.jspecify.annotations.Nullable;

/** A workbook of XML parts. POI's own handler gives wrong dates in the 1904 system, and no cells for a strict file. */
final class XlsxBook extends Book {

    private final BookPackage parts;
    private final List<String> links = new ArrayList<>();

    XlsxBook(BookPackage parts, SpillSpace space, Limits limits) throws IOException {
        super(space, limits);
        this.parts = parts;
        read(parts.openMain(), this::readOfBook);
        read(parts.openShared("styles"), this::readOfStyles);
        read(parts.openShared("sharedStrings"), (name, xml) -> {
            if (name.equals("si")) {
                strings.add(xml.richText());
            }
        });
    }

    private void read(@Nullable InputStream part, IOBiConsumer<String, XmlPart> elements) throws IOException {
        if (part != null) {
            try (XmlPart xml = new XmlPart(part, limits)) {
                for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
                    elements.accept(name, xml);
                }
            }
        }
    }

    private void readOfBook(String name, XmlPart xml) throws IOException {
        if (name.equals("workbookPr") && xml.attribute("date1904").matches("(?i)1|true")) {
            dates = DateSystem.FROM_1904;
        } else if (name.equals("sheet") && parts.admitWorksheet(xml.attribute("id"))) {
            addTab(
                    CharacterEscapes.unescape(xml.attribute("name")),
                    xml.attribute("state").matches("(?i).*hidden"));
            links.add(xml.attribute("id"));
        }
    }

    private void readOfStyles(String name, XmlPart xml) throws IOException {
        switch (name) {
            case "numFmt" -> styles.addFormat(formatId(xml), CharacterEscapes.unescape(xml.attribute("formatCode")));
            case "xf" -> styles.addStyle(formatId(xml));
            // These have the same elements, for named styles, conditional formats and other programs.
            case "cellStyleXfs", "dxfs", "extLst", "Choice" -> xml.skipSection();
            default -> {}
        }
    }

    private static int formatId(XmlPart xml) {
        return NumberUtils.toInt(xml.attribute("numFmtId"));
    }

    @Override
    CellCursor open(int tab, @Nullable Consumer<Range> merged) throws IOException {
        if (merged != null) {
            // The ranges stand after the cells that they fill.
            read(parts.openSheet(links.get(tab)), (name, xml) -> {
                if (name.equals("mergeCell")) {
                    merged.accept(Range.of(CellRangeAddress.valueOf(xml.attribute("ref"))));
                }
            });
        }
        return new XlsxCells(new XmlPart(parts.openSheet(links.get(tab)), limits), strings, styles, dates);
    }
}

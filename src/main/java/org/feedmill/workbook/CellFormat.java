package org.feedmill.workbook;

import java.util.function.DoublePredicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** A cell's number format, which says whether its number is a date, and what zeros stand before it. */
public final class CellFormat {
    public static final CellFormat GENERAL = new CellFormat("General");

    /** Excel takes no longer one, and so no more of one is looked at. */
    private static final int LONGEST = 255;

    private final String code;
    private final FormatSection[] sections;

    CellFormat(String code) {
        this.code = StringUtils.left(code, LONGEST);
        this.sections = FormatSection.of(this.code).toArray(FormatSection[]::new);
    }

    /** A format that workbooks name by its number alone. POI lacks the dates and times of East Asia and Thailand. */
    static CellFormat builtIn(int id) {
        if (id == 79) {
            return new CellFormat("[h]:mm:ss");
        }
        if (id == 32 || id == 33 || id == 75 || id == 76 || id == 78 || id == 80) {
            return new CellFormat("h:mm:ss");
        }
        if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)) {
            return new CellFormat("yyyy-mm-dd");
        }
        String code = BuiltinFormats.getBuiltinFormat(id);
        return code == null || code.startsWith("reserved") ? GENERAL : new CellFormat(code);
    }

    String code() {
        return code;
    }

    FormatSection sectionFor(double number) {
        for (int i = 0; i < sections.length; i++) {
            DoublePredicate condition = sections[i].condition();
            boolean applies = condition != null
                    ? condition.test(number)
                    : i == sections.length - 1
                            || (i == 0 ? number > 0 || (number == 0 && sections.length == 2) : number < 0);
            if (applies) {
                return sections[i];
            }
        }
        return FormatSection.PLAIN;
    }
}

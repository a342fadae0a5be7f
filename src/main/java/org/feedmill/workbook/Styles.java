package org.feedmill.workbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.config.Limits;
import org.jspecify.annotations.Nullable;

/** The number format of each of a workbook's cell styles. */
final class Styles {
    private static final int BYTES_PER_STYLE = 32;
    private static final int BYTES_PER_FORMAT = 256;

    private final Limits limits;
    private final Map<Integer, String> codes = new HashMap<>();
    private final Map<Integer, CellFormat> byId = new HashMap<>();
    private final List<Integer> formatIds = new ArrayList<>();
    private @Nullable CellFormat[] byStyle = {};
    private long held;

    Styles(Limits limits) {
        this.limits = limits;
    }

    void addFormat(int id, String code) {
        hold(BYTES_PER_FORMAT + code.length());
        codes.put(id, code);
    }

    void addStyle(int formatId) {
        hold(BYTES_PER_STYLE);
        formatIds.add(formatId);
    }

    private void hold(int bytes) {
        held += bytes;
        if (held > limits.held()) {
            throw limits.keepsTooMany("styles");
        }
    }

    /** A style that the workbook lacks has the general format, as in Excel. */
    CellFormat formatOf(int style) {
        CellFormat known = style >= 0 && style < byStyle.length ? byStyle[style] : null;
        return known != null ? known : compile(style);
    }

    private CellFormat compile(int style) {
        if (style < 0 || style >= formatIds.size()) {
            return CellFormat.GENERAL;
        }
        if (byStyle.length < formatIds.size()) {
            byStyle = new CellFormat[formatIds.size()];
        }
        CellFormat format = byId.computeIfAbsent(formatIds.get(style), id -> {
            String code = codes.get(id);
            return code != null ? new CellFormat(code) : CellFormat.builtIn(id);
        });
        byStyle[style] = format;
        return format;
    }
}

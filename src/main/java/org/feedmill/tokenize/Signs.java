package org.feedmill.tokenize;

import java.util.Optional;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** Finds a dialect's signs in the window: where records end, where quoted cells end, and where lines break. */
final class Signs {
    private final Window window;
    private final Marks marks;
    private final Token cellSeparator;
    private final Token recordSeparator;
    private final @Nullable SeparatorMatches matches;
    private final boolean breaksAreData;
    private final Optional<Token> tableSeparator;
    private final Token quote;
    private final Token escape;
    /** Where one separator starts with the other, the longer is meant. A pattern always is. */
    private final boolean recordSeparatorWins;

    private byte[] text = {};
    private int horizon;
    private boolean sawEscape;

    Signs(Window window, Dialect dialect) {
        this.window = window;
        this.marks = new Marks(dialect);
        this.cellSeparator = dialect.cellSeparator();
        this.recordSeparator = dialect.recordSeparator();
        this.matches = window.matches();
        this.breaksAreData = dialect.hasRecordSeparator();
        this.tableSeparator = dialect.tableSeparator();
        this.quote = dialect.quote();
        this.escape = dialect.escape();
        this.recordSeparatorWins = matches != null || recordSeparator.length() > cellSeparator.length();
        refresh();
    }

    /** Catches up with a window that has moved. */
    void refresh() {
        text = window.text();
        horizon = window.horizon();
        marks.set(text, window.length());
        if (matches != null) {
            matches.forEachStart(marks::add);
        }
    }

    /** The next place that may hold a sign; at or past the horizon if there is none before it. */
    int next(int from) {
        return marks.next(from);
    }

    /** As {@link Marks#spanFrom}. */
    long marksFrom(int at) {
        return marks.spanFrom(at);
    }

    /** The byte that is a cell separator whatever follows it, or one that never comes. */
    byte sureCellSeparator() {
        boolean isSure =
                cellSeparator.length() == 1 && matches == null && cellSeparator.first() != recordSeparator.first();
        return isSure ? cellSeparator.first() : Token.NEVER;
    }

    boolean isCellSeparator(int at) {
        return cellSeparator.isAt(text, at) && !(recordSeparatorWins && recordSeparatorAt(at) > 0);
    }

    /** The length of the record separator at this place, or 0. */
    int recordSeparatorAt(int at) {
        if (breaksAreData) {
            if (matches != null) {
                return matches.lengthAt(at);
            }
            return recordSeparator.isAt(text, at) ? recordSeparator.length() : 0;
        }
        if (text[at] == '\r') {
            return text[at + 1] == '\n' ? 2 : 1;
        }
        return text[at] == '\n' ? 1 : 0;
    }

    /** Whether a separator or the end of the text stands here. */
    boolean endsCell(int at) {
        return at >= window.length() || isCellSeparator(at) || recordSeparatorAt(at) > 0;
    }

    /** The next record separator, whatever the quotes; at or past the horizon if there is none before it. */
    int endOfLine(int from) {
        int at = next(from);
        while (at < horizon && recordSeparatorAt(at) == 0) {
            at = next(at + 1);
        }
        return at;
    }

    /** The length of the sign that an escape at this place turns into data, or 0. */
    private int escapedAt(int at) {
        if (!escape.isAt(text, at)) {
            return 0;
        }
        int after = at + escape.length();
        if (escape.isAt(text, after)) {
            return escape.length();
        }
        if (quote.isAt(text, after)) {
            return quote.length();
        }
        return isCellSeparator(after) ? cellSeparator.length() : recordSeparatorAt(after);
    }

    /** The first quote that is neither doubled nor escaped. If it is not before the horizon: where to look on from. */
    int closingQuote(int from) {
        sawEscape = false;
        int at = from;
        for (int mark = next(at); mark < horizon; mark = next(at)) {
            int pair = escapePairAt(mark, true);
            if (pair == 0 && quote.isAt(text, mark)) {
                return mark;
            }
            sawEscape |= pair > 0;
            at = mark + Math.max(pair, 1);
        }
        return Math.max(at, horizon);
    }

    /** Whether the last search for a closing quote passed a doubled quote or an escape. */
    boolean sawEscape() {
        return sawEscape;
    }

    /** The length of the escape or doubled quote at this place, with the sign that it stands for; or 0. */
    int escapePairAt(int at, boolean quoted) {
        if (quoted && quote.isAt(text, at)) {
            return quote.isAt(text, at + quote.length()) ? 2 * quote.length() : 0;
        }
        int escaped = escapedAt(at);
        return escaped == 0 ? 0 : escape.length() + escaped;
    }

    /** Copies a cell without its escapes. */
    void unescape(int start, int end, boolean quoted, ByteSink out) {
        int copied = start;
        for (int at = next(start); at < end; ) {
            int pair = escapePairAt(at, quoted);
            if (pair > 0) {
                out.put(text, copied, at);
                copied = at + (quote.isAt(text, at) ? quote.length() : escape.length());
            }
            at = next(at + Math.max(pair, 1));
        }
        out.put(text, copied, end);
    }

    /** Skips the white space beside a quoted cell, up to any separator. */
    int skipBlanks(int from) {
        return skipBlanks(from, window.length());
    }

    private int skipBlanks(int from, int end) {
        int at = from;
        while (at < end && text[at] <= ' ' && Utf8.isBlank(Utf8.codePointAt(text, at)) && !endsCell(at)) {
            at += Utf8.width(text[at]);
        }
        return at;
    }

    /** Where a record really starts, if its file has a line break after each record separator. */
    int skipLineBreaks(int from) {
        int at = from;
        while (breaksAreData && (text[at] == '\n' || text[at] == '\r') && !endsCell(at)) {
            at++;
        }
        return at;
    }

    boolean isTableSeparator(int start, int end) {
        if (tableSeparator.isEmpty()) {
            return false;
        }
        Token separator = tableSeparator.get();
        return end - start >= separator.length()
                && (!separator.isPresent() || separator.isAt(text, start))
                && isPadding(start + separator.length(), end);
    }

    boolean isBlank(int start, int end) {
        return skipBlanks(start, end) >= end;
    }

    /** Whether there are only empty cells here, with which a spreadsheet pads a line when it saves the file again. */
    boolean isPadding(int start, int end) {
        int at = skipBlanks(start, end);
        while (at < end && isCellSeparator(at)) {
            at = skipBlanks(at + cellSeparator.length(), end);
        }
        return at >= end;
    }

    int countLineBreaks(int start, int end) {
        int breaks = 0;
        for (int at = next(start); at < end; at = next(at + 1)) {
            if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
                breaks++;
            }
        }
        return breaks;
    }
}

package org.feedmill.parse;

import java.text.Normalizer;
import java.util.Locale;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.value.Utf8;

/** Compares headings whatever their letter case, spaces, {@code _} or {@code -}. */
public final class Headings {
    /** A header stands within so many rows of the top of its block. */
    public static final int MOST_ROWS_SEARCHED = SampleJudge.MOST_ROWS;

    /** A longer cell is no heading, and is not worth a string. */
    private static final int LONGEST = 1 << 14;

    private Headings() {}

    /** What is left of a heading to compare. */
    public static String key(String heading) {
        String plain = Utf8.isAscii(heading) ? heading : Normalizer.normalize(heading, Normalizer.Form.NFKC);
        String upper = plain.toUpperCase(Locale.ROOT);
        StringBuilder key = new StringBuilder(upper.length());
        for (int at = 0; at < upper.length(); ) {
            int character = upper.codePointAt(at);
            if (counts(character)) {
                key.appendCodePoint(Utf8.fold(character));
            }
            at += Character.charCount(character);
        }
        return key.isEmpty() ? plain.strip() : key.toString();
    }

    static String key(RawBatch batch, int cell) {
        return key(batch.text(), batch.cellStart(cell), batch.cellEnd(cell));
    }

    static String key(byte[] text, int start, int end) {
        return end - start > LONGEST ? "" : key(Utf8.string(text, start, end));
    }

    /** A cell's first character that counts, folded; or 0. It is a cheap way to see that a row is no header. */
    static int initial(RawBatch batch, int cell) {
        byte[] text = batch.text();
        for (int at = batch.cellStart(cell); at < batch.cellEnd(cell); at += Utf8.width(text[at])) {
            int character = Utf8.codePointAt(text, at);
            if (counts(character)) {
                return Utf8.fold(character);
            }
        }
        return 0;
    }

    /** Where files were joined, a byte-order mark turns the quotes of the next header's first cell into data. */
    static boolean counts(int character) {
        return character != '_'
                && character != '-'
                && character != '"'
                && ((character > ' ' && character < 0x7F) || !Utf8.isBlank(character));
    }
}

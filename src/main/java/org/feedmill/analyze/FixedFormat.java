package org.feedmill.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.feedmill.value.Utf8;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** A pattern in which each digit has its place, such as {@code yyyy-MM-dd HH:mm}, so a cell is checked word by word. */
final class FixedFormat implements MomentFormat {
    private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss");
    private static final int ABSENT = -1;

    /** Once a cell's word has had this one's bits flipped, each digit is its value, and each other byte is 0. */
    private final long[] spelling;

    /** Added to such a word, this carries into the top bit of each byte that is too large for its place. */
    private final long[] headroom;

    private final int length;
    private final int year;
    private final int month;
    private final int day;
    private final int hour;
    private final int minute;
    private final int second;
    private final @Nullable Reading order;

    private FixedFormat(PatternParts pattern) {
        int[] places = new int[FIELDS.size()];
        Arrays.fill(places, ABSENT);
        StringBuilder text = new StringBuilder();
        StringBuilder room = new StringBuilder();
        for (PatternParts.Part part : pattern.parts()) {
            boolean isLiteral = part.letter() == PatternParts.LITERAL;
            if (!isLiteral) {
                places[FIELDS.indexOf(part.text())] = text.length();
            }
            text.append(isLiteral ? part.text() : "0".repeat(part.count()));
            room.append(Character.toString(Byte.MAX_VALUE - (isLiteral ? 0 : 9)).repeat(part.count()));
        }
        this.spelling = words(text);
        this.headroom = words(room);
        this.length = text.length();
        this.year = places[0];
        this.month = places[1];
        this.day = places[2];
        this.hour = places[3];
        this.minute = places[4];
        this.second = places[5];
        this.order = pattern.order();
    }

    /** Gives nothing for a pattern with other fields. */
    static Optional<MomentFormat> compile(PatternParts pattern) {
        boolean isFixed = pattern.parts().stream()
                .allMatch(part -> part.letter() == PatternParts.LITERAL
                        ? Utf8.isAscii(part.text())
                        : FIELDS.contains(part.text()) && pattern.count(part.text()) == 1);
        return isFixed ? Optional.of(new FixedFormat(pattern)) : Optional.empty();
    }

    private static long[] words(CharSequence ascii) {
        byte[] bytes = ascii.toString().getBytes(UTF_8);
        long[] words = new long[Math.ceilDiv(bytes.length, Long.BYTES)];
        Arrays.setAll(words, word -> Words.upTo(bytes, word * Long.BYTES, bytes.length));
        return words;
    }

    @Override
    public boolean read(Cell cell, TextCursor cursor, Moment into) {
        byte[] text = cell.text();
        int start = cell.start();
        if (cell.end() - start != length) {
            return false;
        }
        long misfits = 0;
        for (int word = 0; word < spelling.length; word++) {
            long flipped = Words.upTo(text, start + word * Long.BYTES, start + length) ^ spelling[word];
            misfits |= flipped | (flipped + headroom[word]);
        }
        if (year != ABSENT) {
            into.year = 100 * twoDigits(text, start + year) + twoDigits(text, start + year + 2);
        }
        into.month = month == ABSENT ? into.month : twoDigits(text, start + month);
        into.day = day == ABSENT ? into.day : twoDigits(text, start + day);
        into.hour = hour == ABSENT ? into.hour : twoDigits(text, start + hour);
        into.minute = minute == ABSENT ? into.minute : twoDigits(text, start + minute);
        into.second = second == ABSENT ? into.second : twoDigits(text, start + second);
        into.order = order;
        return (misfits & Words.TOP_BITS) == 0;
    }

    private static int twoDigits(byte[] text, int at) {
        return 10 * text[at] + text[at + 1] - 11 * '0';
    }
}

package org.feedmill.engine;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.feedmill.value.Hashes;

/** Makes import ids, such as {@code 20240131T120000123-k3j9x0a7fq2m}. They sort by time, and fit any file name. */
public final class ImportIds {
    private static final Pattern FORM = Pattern.compile("\\d{8}T\\d{9}-[0-9a-v]{12}");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private static final long LAST_MILLI = 253_402_300_799_999L;

    /** The least number with twelve digits in base 32. */
    private static final long LEAST = 1L << 55;

    private ImportIds() {}

    public static String next() {
        return of(Instant.now(), ThreadLocalRandom.current().nextLong());
    }

    /** The id of an input that may be offered again, and is then known by the same time and marks. */
    public static String of(long epochMillis, List<String> marks) {
        return of(
                Instant.ofEpochMilli(Math.clamp(epochMillis, 0, LAST_MILLI)),
                HexFormat.fromHexDigitsToLong(Hashes.of(marks), 0, 2 * Long.BYTES));
    }

    private static String of(Instant time, long bits) {
        return TIME.format(time) + "-" + Long.toString(LEAST + Long.remainderUnsigned(bits, 31 * LEAST), 32);
    }

    public static boolean isId(String text) {
        return FORM.matcher(text).matches();
    }
}

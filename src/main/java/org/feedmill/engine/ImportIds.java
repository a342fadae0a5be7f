package org.feedmill.engine;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Makes import ids, such as {@code 20240131T120000123-k3j9x0a7fq2m}. They sort by time, and fit any file name. */
public final class ImportIds {
    private static final Pattern FORM = Pattern.compile("\\d{8}T\\d{9}-[0-9a-v]{12}");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private ImportIds() {}

    public static String next() {
        return TIME.format(Instant.now()) + "-"
                + Long.toString(ThreadLocalRandom.current().nextLong(1L << 55, 1L << 60), 32);
    }

    public static boolean isId(String text) {
        return FORM.matcher(text).matches();
    }
}

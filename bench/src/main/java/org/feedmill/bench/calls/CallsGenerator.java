package org.feedmill.bench.calls;

import static org.feedmill.bench.Dice.words;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import org.feedmill.bench.Dice;

/** Makes up a month of phone calls: one in 10 has commas in its note, and one in 1,000 a bad value. */
public final class CallsGenerator {
    /** Part of the cached files' paths: raise it whenever the output changes. */
    public static final int VERSION = 1;

    public static final List<String> HEADER = words("id caller callee at seconds price roaming plan city note");

    private static final int AT = 3;
    private static final int SECONDS = 4;
    private static final int PRICE = 5;
    private static final int ROAMING = 6;

    static final long FIRST_ID = 71_000_000_001L;
    private static final LocalDateTime MONTH_START = LocalDateTime.of(2024, 2, 1, 0, 0);
    private static final int SECONDS_IN_MONTH = 29 * 24 * 60 * 60;

    private static final List<String> COUNTRY_CODES = words("+48 +48 +48 +48 +49 +44 +33 +34 +420 +1");
    private static final List<String> PLANS = words("prepaid basic family business unlimited student senior flex-20");
    private static final List<String> CITIES = words("Warszawa Berlin London Paris Madrid Lisboa Praha Wien Hamburg"
            + " Manchester Lyon Katowice Szczecin Lublin Rotterdam Milano Oslo Dublin Kraków Łódź München Αθήνα");
    private static final List<String> TOPICS = words("voicemail callback forwarded conference dropped support invoice"
            + " transfer redial hotline roaming delivery booking survey outage upgrade réclamation");
    private static final List<String> SURNAMES =
            words("Nowak Smith Kowalski Schmidt Garcia Martin Rossi Jansen O'Brien Novak Müller Wiśniewska 田中");

    private final Dice dice = new Dice(20240229);
    private long nextId = FIRST_ID;
    private final int badPerThousand;

    public CallsGenerator() {
        this(1);
    }

    public CallsGenerator(int badPerThousand) {
        this.badPerThousand = badPerThousand;
    }

    /** Each cell is a String, Long, BigDecimal, Boolean or LocalDateTime. A bad value is always a String. */
    public List<Object> next() {
        Object[] cells = call(nextId++);
        if (dice.nextInt(1000) < badPerThousand) {
            spoil(cells);
        }
        return List.of(cells);
    }

    static boolean isSpoiled(List<Object> cells) {
        return cells.subList(AT, ROAMING + 1).stream().anyMatch(String.class::isInstance);
    }

    private Object[] call(long id) {
        // Most calls are short, and a few are very long.
        int seconds = (int) (-180 * StrictMath.log(1 - dice.nextDouble()));
        int centsPerMinute = 5 + dice.nextInt(250);
        return new Object[] {
            id,
            phoneNumber(),
            phoneNumber(),
            MONTH_START.plusSeconds(dice.nextInt(SECONDS_IN_MONTH)),
            (long) seconds,
            BigDecimal.valueOf((long) seconds * centsPerMinute / 60, 2),
            dice.oneIn(8),
            dice.pick(PLANS),
            dice.pick(CITIES),
            dice.oneIn(10) ? noteWithCommas() : plainNote()
        };
    }

    private String phoneNumber() {
        return dice.pick(COUNTRY_CODES) + (200_000_000 + dice.nextInt(700_000_000));
    }

    private String plainNote() {
        return dice.oneIn(3) ? "" : dice.pick(TOPICS) + " " + dice.nextInt(100_000);
    }

    private String noteWithCommas() {
        String topic = dice.oneIn(4) ? "re \"" + dice.pick(TOPICS) + "\"" : dice.pick(TOPICS);
        return dice.pick(SURNAMES) + ", " + topic + ", ext. " + dice.nextInt(1000);
    }

    /** Only values that no contender has a lenient reading for, so that all must reject the same rows. */
    private void spoil(Object[] cells) {
        switch (dice.nextInt(5)) {
            case 0 -> cells[AT] = "2024-02-30 12:00:00";
            case 1 -> cells[AT] = "2024-02-12 25:61:00";
            case 2 -> cells[SECONDS] = "n/a";
            case 3 -> cells[PRICE] = "1.2x";
            default -> cells[ROAMING] = "maybe";
        }
    }
}

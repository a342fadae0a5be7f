package org.feedmill.analyze;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLongArray;
import org.feedmill.ErrorCode;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Days;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A time zone, with what to do about the hour that it repeats when the clocks go back. Workers share it. */
public final class Zone {
    private static final int CACHED_DAYS = 4096;

    private enum Overlap {
        REJECT,
        EARLIER,
        LATER
    }

    private final ZoneId id;
    private final Overlap overlap;
    /** Each entry holds a packed day on which the clocks did not change, and that day's offset. */
    private final AtomicLongArray steadyDays;

    private Zone(ZoneId id, Overlap overlap, int cachedDays) {
        this.id = id;
        this.overlap = overlap;
        this.steadyDays = new AtomicLongArray(cachedDays);
    }

    /** Reads the keys {@code zone} and {@code overlap}. */
    public static Optional<Zone> read(Section options) {
        if (options.has("overlap") && !options.has("zone")) {
            throw options.get("overlap").error("'overlap' needs a 'zone'.");
        }
        Overlap overlap = options.find("overlap")
                .map(setting -> setting.choice(Map.of("earlier", Overlap.EARLIER, "later", Overlap.LATER)))
                .orElse(Overlap.REJECT);
        return options.find("zone").map(setting -> new Zone(id(setting), overlap, CACHED_DAYS));
    }

    /** The zone that one cell names. */
    static Zone named(ZoneId id, @Nullable Zone declared) {
        return new Zone(id, declared == null ? Overlap.REJECT : declared.overlap, 1);
    }

    private static ZoneId id(Setting setting) {
        try {
            return ZoneId.of(setting.text());
        } catch (DateTimeException e) {
            throw setting.error(Names.unknown("zone", setting.text(), ZoneId.getAvailableZoneIds()));
        }
    }

    /** Gives a local datetime its offset in this zone. One that has an offset keeps it. */
    public @Nullable Problem giveOffset(Value moment) {
        if (moment.offset() != Value.NO_OFFSET) {
            return null;
        }
        int day = moment.day();
        int entry = day & (steadyDays.length() - 1);
        long cached = steadyDays.getOpaque(entry);
        if (cached >>> Integer.SIZE == day) {
            moment.setMoment(day, moment.nanos(), (int) cached);
            return null;
        }
        LocalDateTime local = Days.unpack(day).atTime(LocalTime.ofNanoOfDay(moment.nanos()));
        List<ZoneOffset> offsets = id.getRules().getValidOffsets(local);
        if (offsets.isEmpty()) {
            return ambiguous("The clocks skipped this one: correct the time or the zone.");
        }
        if (offsets.size() > 1 && overlap == Overlap.REJECT) {
            return ambiguous("The clocks went back and repeated this one: set overlap to earlier or later.");
        }
        ZoneOffset offset = offsets.get(overlap == Overlap.LATER ? offsets.size() - 1 : 0);
        if (isSteadyAround(local.toInstant(offset))) {
            steadyDays.setOpaque(entry, (long) day << Integer.SIZE | Integer.toUnsignedLong(offset.getTotalSeconds()));
        }
        moment.setMoment(day, moment.nanos(), offset.getTotalSeconds());
        return null;
    }

    private boolean isSteadyAround(Instant instant) {
        Duration margin = Duration.ofDays(2);
        ZoneOffsetTransition next = id.getRules().nextTransition(instant.minus(margin));
        return next == null || next.getInstant().isAfter(instant.plus(margin));
    }

    private Problem ambiguous(String advice) {
        return new Problem(ErrorCode.AMBIGUOUS_TIME, "a time that happened once in " + id, advice);
    }
}

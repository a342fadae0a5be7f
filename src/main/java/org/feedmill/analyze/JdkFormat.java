package org.feedmill.analyze;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import org.feedmill.Type;

/** A pattern with rarer parts, such as weekdays, optional sections or zone names, which the JDK's parser reads. */
final class JdkFormat implements MomentFormat {
    private final DateTimeFormatter formatter;
    private final Type type;
    private final boolean readsAbbreviations;

    JdkFormat(PatternParts pattern, Type type, Locale locale) {
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        for (PatternParts.Part part : pattern.parts()) {
            switch (part.letter()) {
                case PatternParts.LITERAL -> builder.appendLiteral(part.text());
                case 'y', 'u' -> {
                    if (part.count() == 2) {
                        builder.appendValueReduced(ChronoField.YEAR, 2, 2, CompiledFormat.FIRST_SHORT_YEAR);
                    } else {
                        builder.appendValue(ChronoField.YEAR, 4);
                    }
                }
                default -> builder.appendPattern(part.text());
            }
        }
        this.formatter = builder.toFormatter(locale).withResolverStyle(ResolverStyle.STRICT);
        this.type = type;
        this.readsAbbreviations = pattern.has("zv");
    }

    @Override
    public boolean read(Cell cell, TextCursor cursor, Moment into) {
        try {
            return take(formatter.parse(cell.toString()), into);
        } catch (DateTimeException e) {
            // The parser lets an offset past 18 hours through, and only asking for it fails.
            return false;
        }
    }

    private boolean take(TemporalAccessor parsed, Moment into) {
        LocalDate date = parsed.query(TemporalQueries.localDate());
        if (date != null) {
            into.set(date);
        }
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (time != null) {
            into.set(time);
        } else if (parsed.isSupported(ChronoField.HOUR_OF_AMPM) || parsed.isSupported(ChronoField.HOUR_OF_DAY)) {
            return false;
        }
        return (type == Type.TIME ? time : date) != null && readZone(parsed, into);
    }

    private boolean readZone(TemporalAccessor parsed, Moment into) {
        ZoneOffset offset = parsed.query(TemporalQueries.offset());
        ZoneId zone = offset != null ? offset : parsed.query(TemporalQueries.zoneId());
        if (zone == null) {
            return true;
        }
        if (zone.normalized() instanceof ZoneOffset fixed) {
            into.offset = fixed.getTotalSeconds();
            return true;
        }
        into.region = zone;
        // CST and IST each name several zones, and the JDK would just pick one.
        return !readsAbbreviations && type != Type.TIME;
    }
}

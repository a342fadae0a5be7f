package org.feedmill.analyze;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Days;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A length of time: clock-like, ISO 8601, or whole seconds. */
final class DurationType implements ColumnType, Analyzer {
    private static final int HOUR = 3600;
    private static final int MINUTE = 60;
    private static final int MOST_DIGITS = 15;
    private static final Pattern FORMAT = Pattern.compile("(?i:h{1,2}(:mm?(:ss?)?)?|mm?(:ss?)?|ss?)(?:(?<=s)\\.S+)?");

    /** Colon-separated numbers, of which the first counts units of so many seconds. */
    private record Form(int firstUnit, int parts) {}

    private static final List<Form> USUAL_FORMS = List.of(new Form(HOUR, 3), new Form(1, 1));

    /** The forms by their number of parts. */
    private final @Nullable Form[] forms = new Form[4];

    private final boolean readsIso;
    private final Problem unreadable;

    private DurationType(List<Form> accepted, boolean readsIso, Problem unreadable) {
        accepted.forEach(form -> forms[form.parts] = form);
        this.readsIso = readsIso;
        this.unreadable = unreadable;
    }

    static ColumnType read(Section column) {
        return column.find("format").map(DurationType::declared).orElseGet(DurationType::usual);
    }

    private static ColumnType usual() {
        return new DurationType(
                USUAL_FORMS,
                true,
                Problem.badValue(
                        "a duration such as 1:02:03, PT3M or whole seconds",
                        "Correct the cell; for 02:03, set the column's format to m:ss or h:mm."));
    }

    private static ColumnType declared(Setting formats) {
        List<Form> forms = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Setting format : formats.someItems()) {
            if (!FORMAT.matcher(format.text()).matches()) {
                throw format.expected("hours, minutes and seconds between colons, such as h:mm:ss, m:ss or h:mm");
            }
            char first = Character.toLowerCase(format.text().charAt(0));
            Form form = new Form(
                    first == 'h' ? HOUR : first == 'm' ? MINUTE : 1,
                    format.text().split(":", -1).length);
            if (forms.stream().anyMatch(other -> other.parts == form.parts && !other.equals(form))) {
                throw format.error("'" + format.text() + "' reads the same cells as another format, to another value.");
            }
            forms.add(form);
            names.add(format.text());
        }
        return new DurationType(
                forms,
                false,
                Problem.badValue(
                        "a duration as " + String.join(" or ", names), "Correct the cell, or the column's format."));
    }

    /** Whether its format says what a bare number counts. */
    boolean declaresUnit() {
        return !readsIso && forms[1] != null;
    }

    @Override
    public Type type() {
        return Type.DURATION;
    }

    @Override
    public ColumnType forLiteral(String text) {
        return text.startsWith("P") ? usual() : this;
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return this;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        return readClock(cell, into) || (readsIso && readIso(cell, into)) ? null : unreadable;
    }

    private boolean readClock(Cell cell, Value into) {
        TextCursor cursor = new TextCursor();
        cursor.moveTo(cell);
        boolean negative = cursor.skip('-');
        long count = cursor.longNumber(1, MOST_DIGITS);
        int parts = 1;
        for (; count >= 0 && parts < 3 && cursor.skip(':'); parts++) {
            int sixtieths = cursor.number(2, 2);
            count = sixtieths < 0 || sixtieths >= 60 ? -1 : count * 60 + sixtieths;
        }
        Form form = forms[parts];
        if (count < 0 || form == null) {
            return false;
        }
        int lastUnit = form.firstUnit / (parts == 3 ? HOUR : parts == 2 ? MINUTE : 1);
        // A lone 1.234 could be thousands of seconds, so only a clock has a fraction.
        int nanos = lastUnit == 1 && parts > 1 ? cursor.optionalFraction() : 0;
        if (nanos < 0 || !cursor.atEnd()) {
            return false;
        }
        long seconds = count * lastUnit;
        if (negative && nanos > 0) {
            into.setDuration(-seconds - 1, Days.NANOS_PER_SECOND - nanos);
        } else {
            into.setDuration(negative ? -seconds : seconds, nanos);
        }
        return true;
    }

    private static boolean readIso(Cell cell, Value into) {
        int letter = cell.start() + (cell.text()[cell.start()] == '-' ? 1 : 0);
        if (letter == cell.end() || Utf8.fold(cell.text()[letter]) != 'p') {
            return false;
        }
        try {
            into.setDuration(Duration.parse(cell.toString()));
            return true;
        } catch (DateTimeParseException | ArithmeticException e) {
            return false;
        }
    }
}

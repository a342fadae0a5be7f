package org.feedmill.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import org.apache.poi.ss.usermodel.FormulaError;
import org.feedmill.Type;
import org.feedmill.spill.TextList;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Days;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;

/** A cell's native value, with its text: the JSON form for all but numbers and faults. It is reused from cell to cell. */
public final class SheetCell {
    private static final byte[] UNCALCULATED = "=(no result)".getBytes(UTF_8);
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final DateSystem dates;
    private final ByteSink text = new ByteSink();
    private final Value value = new Value();
    private CellKind kind = CellKind.TEXT;
    private double number;
    private CellFormat format = CellFormat.GENERAL;
    private boolean isEcho;

    SheetCell(DateSystem dates) {
        this.dates = dates;
    }

    public CellKind kind() {
        return kind;
    }

    public ByteSink text() {
        return text;
    }

    /** The number as it is stored, if the kind is numeric. */
    public double number() {
        return number;
    }

    public CellFormat format() {
        return format;
    }

    /** Whether it only repeats the cell to its left, with which it is merged. */
    public boolean isEcho() {
        return isEcho;
    }

    void clear() {
        start(CellKind.TEXT);
    }

    private void start(CellKind newKind) {
        kind = newKind;
        text.resize(0);
        isEcho = false;
    }

    void set(SheetCell other) {
        start(other.kind);
        text.put(other.text.bytes(), 0, other.text.size());
        number = other.number;
        format = other.format;
    }

    void markEcho() {
        isEcho = true;
    }

    void setText(String string) {
        setText(CellKind.TEXT, string);
    }

    private void setText(CellKind newKind, String string) {
        byte[] utf8 = string.getBytes(UTF_8);
        start(newKind);
        text.put(utf8, 0, utf8.length);
    }

    void setText(TextList strings, int index) throws IOException {
        if (index < 0 || index >= strings.size()) {
            throw new IOException("a cell names a text that the workbook lacks");
        }
        start(CellKind.TEXT);
        strings.copy(index, text);
    }

    void setBoolean(boolean truth) {
        value.setBoolean(truth);
        write(CellKind.BOOLEAN, Type.BOOLEAN);
    }

    void setError(String name) {
        setText(CellKind.ERROR, name.isBlank() ? "#VALUE!" : name);
    }

    void setError(int code) {
        setError(FormulaError.isValidCode(code) ? FormulaError.forInt(code).getString() : "");
    }

    void setUncalculated() {
        start(CellKind.UNCALCULATED);
        text.put(UNCALCULATED, 0, UNCALCULATED.length);
    }

    void setNumber(double stored, CellFormat shownAs) {
        if (!Double.isFinite(stored)) {
            setError("#NUM!");
            return;
        }
        number = stored;
        format = shownAs;
        FormatSection section = shownAs.sectionFor(stored);
        if (section.shows() == FormatSection.Shows.NUMBER) {
            writeNumber(section);
        } else if (Math.abs(stored) > DateSystem.MOST_DAYS
                || !writeMoment(section.shows(), DateSystem.millis(stored))) {
            writeNumber(FormatSection.PLAIN);
            kind = CellKind.NO_SUCH_DAY;
        }
    }

    private void writeNumber(FormatSection section) {
        ExcelDigits.round(number, value);
        write(Math.abs(number) < ExcelDigits.TOO_LONG ? CellKind.NUMBER : CellKind.LONG_NUMBER, Type.DECIMAL);
        if (section.zerosBefore(1) > 0) {
            String plain = text.toString();
            int sign = number < 0 ? 1 : 0;
            int digits = (plain.contains(".") ? plain.indexOf('.') : plain.length()) - sign;
            setText(kind, plain.substring(0, sign) + "0".repeat(section.zerosBefore(digits)) + plain.substring(sign));
        }
    }

    /** Writes all that the number holds, though its format may show less; says whether it is any moment. */
    private boolean writeMoment(FormatSection.Shows shows, long millis) {
        boolean isClock = shows == FormatSection.Shows.TIME;
        if (shows == FormatSection.Shows.ELAPSED_TIME || (isClock && millis < 0)) {
            value.setDuration(Duration.ofMillis(millis));
            return write(CellKind.DURATION, Type.DURATION);
        }
        long days = Math.floorDiv(millis, DateSystem.MILLIS_PER_DAY);
        long nanos = (millis - days * DateSystem.MILLIS_PER_DAY) * NANOS_PER_MILLI;
        boolean isBareDate = shows == FormatSection.Shows.DATE && nanos == 0;
        LocalDate day = dates.day(days);
        if (days == 0 && (isClock || (day == null && !isBareDate))) {
            value.setMoment(Days.NONE, nanos, Value.NO_OFFSET);
            return write(CellKind.TIME, Type.TIME);
        }
        if (day == null) {
            return false;
        }
        value.setMoment(Days.pack(day), nanos, Value.NO_OFFSET);
        return isBareDate ? write(CellKind.DATE, Type.DATE) : write(CellKind.DATETIME, Type.DATETIME);
    }

    private boolean write(CellKind newKind, Type type) {
        start(newKind);
        ValueText.write(type, value, text);
        return true;
    }
}

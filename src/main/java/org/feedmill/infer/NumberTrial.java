package org.feedmill.infer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** Reads a column as numbers, and notes what would make them codes. */
final class NumberTrial extends Trial {
    private static final int DIGITS_OF_SHORT_PHONE = 6;
    private static final int DIGITS_OF_PHONE = 9;
    private static final int DIGITS_OF_ID = 12;
    private static final int DIGITS_OF_INTEGER = 18;

    /** What may stand beside a number, as a pattern for {@code split}. */
    enum Unit {
        AFTER("(.*?)\\s*(\\(?[A-Z]{2,3}\\)?|(?<=\\s)\\p{L}{1,3}\\.?|\\p{Sc}|%)?", 1),
        BEFORE("([A-Z]{3}(?= )|[A-Z]{0,2}\\p{Sc})?\\s*(.*)", 2);

        final Pattern pattern;
        final int numberGroup;

        Unit(String pattern, int numberGroup) {
            this.pattern = Pattern.compile(pattern);
            this.numberGroup = numberGroup;
        }
    }

    private static final int LONGEST_WITH_UNIT = 40;

    private final Clues clues = new Clues();
    private final Analyzer ofText = analyzer(Map.of("type", "decimal"), clues);
    private final Analyzer ofNative = analyzer(Map.of("type", "decimal", "decimalMark", "."), new Clues());
    private final Value value = new Value();
    private @Nullable Unit unit;
    private boolean hasText;
    private boolean hasFraction;
    private boolean hasMoneySign;
    private boolean hasDiallingCode;
    private boolean hasLostDigits;
    private String leadingZero = "";
    private int fewestDigits = Integer.MAX_VALUE;
    private int mostDigits;

    @Override
    boolean reads(Cell cell) {
        return switch (cell.kind()) {
            case TEXT -> read(ofText, cell) || readWithUnit(cell);
            case NUMBER, LONG_NUMBER -> read(ofNative, cell);
            default -> false;
        };
    }

    private boolean readWithUnit(Cell cell) {
        for (Unit place : unit == null ? Unit.values() : new Unit[] {unit}) {
            Matcher parts = place.pattern.matcher(cell.end() - cell.start() > LONGEST_WITH_UNIT ? "" : cell.toString());
            if (parts.matches() && !parts.group(place.numberGroup).isEmpty()) {
                Cell number = Cell.of(parts.group(place.numberGroup));
                number.moveToRow(number.text(), cell.line());
                number.moveToSheet(cell.sheet());
                if (read(ofText, number)) {
                    unit = place;
                    return true;
                }
            }
        }
        return false;
    }

    private boolean read(Analyzer analyzer, Cell cell) {
        byte[] text = cell.text();
        int digits = 0;
        boolean hasMark = false;
        for (int at = cell.start(); at < cell.end(); at++) {
            // 12E345 is a code.
            if ((text[at] | ' ') == 'e' && !hasMark && at + 1 < cell.end() && Utf8.isDigit(text[at + 1])) {
                return false;
            }
            digits += Utf8.isDigit(text[at]) ? 1 : 0;
            hasMark |= text[at] == '.' || text[at] == ',';
        }
        try {
            if (analyzer.read(cell, value) != null) {
                return false;
            }
        } catch (Refusal tooManyDigits) {
            return false;
        }
        int first = cell.start();
        if (leadingZero.isEmpty()
                && text[first] == '0'
                && digits > 1
                && text[first + 1] != '.'
                && text[first + 1] != ',') {
            leadingZero = describe(cell);
        }
        hasText |= cell.kind() == CellKind.TEXT;
        hasLostDigits |= cell.kind() == CellKind.LONG_NUMBER;
        hasFraction |= value.isCompact() ? value.scale() > 0 : value.decimal().scale() > 0;
        hasMoneySign |= text[first] == '-' || text[cell.end() - 1] == '-' || clues.currency() != null;
        hasDiallingCode |= text[first] == '+' && digits >= DIGITS_OF_SHORT_PHONE;
        fewestDigits = Math.min(fewestDigits, digits);
        mostDigits = Math.max(mostDigits, digits);
        return true;
    }

    /** The decimal marks that its cells prove. */
    Stream<Reading> provedMarks() {
        return Stream.of(Reading.DECIMAL_POINT, Reading.DECIMAL_COMMA).filter(mark -> clues.proof(mark) != null);
    }

    /** {@code marksOfFile} are those that any column proves. */
    Guess guess(Hint hint, Set<Reading> marksOfFile) {
        List<Reading> marks = provedMarks().toList();
        if (marks.size() > 1) {
            return Guess.text("Numbers, but with two decimal marks: " + clues.proof(marks.get(0)) + " and "
                    + clues.proof(marks.get(1)) + ".");
        }
        Optional<Reading> mark = marks.stream()
                .findFirst()
                .or(() -> marksOfFile.stream()
                        .filter(_ -> marksOfFile.size() == 1)
                        .findFirst())
                .or(() -> Optional.of(Reading.DECIMAL_POINT)
                        .filter(_ -> marksOfFile.isEmpty() && clues.doubt() != null && clues.openNumber() == null));
        if (mark.isEmpty() && clues.doubt() != null) {
            return Guess.text(
                    clues.doubt()
                            + " may have a decimal mark or group thousands. Once you know, set type: decimal, and decimalMark to \".\" or \",\".");
        }
        boolean isWhole = !hasFraction && (clues.doubt() == null || mark.equals(Optional.of(Reading.DECIMAL_POINT)));
        Optional<Guess> code = hint == Hint.AMOUNT || hasLostDigits ? Optional.empty() : asCode(hint, isWhole);
        if (code.isPresent()) {
            return code.get();
        }
        boolean isInteger = isWhole
                && hint != Hint.AMOUNT
                && clues.currency() == null
                && !hasLostDigits
                && mostDigits <= DIGITS_OF_INTEGER;
        Guess number = Guess.of(isInteger ? Type.INTEGER : Type.DECIMAL);
        if (mark.isPresent() && hasText && (!isInteger || !marks.isEmpty() || clues.doubt() != null)) {
            number = number.with("decimalMark", mark.get() == Reading.DECIMAL_POINT ? "." : ",");
        }
        if (marks.isEmpty() && clues.doubt() != null && !marksOfFile.isEmpty()) {
            number = number.noting("Only the file's other numbers show how to read " + clues.doubt() + ".");
        }
        if (unit != null) {
            number = number.noting(
                    "What stands beside the number has a field of its own, and changes neither its sign nor its size.");
        }
        if (hasLostDigits) {
            number = number.noting("Excel keeps only 15 digits of a number. If these are ids, have them sent as text.");
        }
        Unit place = unit != null ? unit : otherCurrencyPlace();
        return place == null ? number : number.beside(place);
    }

    private Optional<Guess> asCode(Hint hint, boolean isWhole) {
        if (!isWhole && hasMoneySign) {
            return Optional.empty();
        }
        if (!leadingZero.isEmpty()) {
            return Optional.of(Guess.text("Text, since " + leadingZero + " would lose its leading zero."));
        }
        if (!isWhole && hint == Hint.CODE) {
            return Optional.of(Guess.text("Text, since the heading is that of codes. For amounts, set type: decimal."));
        }
        if (!isWhole || hasMoneySign) {
            return Optional.empty();
        }
        if (hasDiallingCode || fewestDigits >= DIGITS_OF_PHONE || mostDigits >= DIGITS_OF_ID) {
            return Optional.of(Guess.text("Text, since figures this long are mostly ids or phone numbers."));
        }
        return Optional.of(Guess.text("")).filter(_ -> hint == Hint.CODE || unit != null);
    }

    private @Nullable Unit otherCurrencyPlace() {
        Clues.Witness other = clues.otherCurrency();
        return other == null ? null : other.text().matches(".*\\p{Sc}") ? Unit.AFTER : Unit.BEFORE;
    }
}

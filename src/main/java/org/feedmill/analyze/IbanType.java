package org.feedmill.analyze;

import org.apache.commons.validator.routines.IBANValidator;
import org.feedmill.Type;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** An international bank account number, given in upper case with no spaces. */
final class IbanType implements ColumnType, Analyzer {
    private static final String LABEL = "IBAN";
    private static final Problem STRAY_CHARACTER = Problem.badValue(
            "an IBAN, which has only digits and the letters A to Z", "Take everything else out of the cell.");
    private static final Problem UNKNOWN_COUNTRY = Problem.badValue(
            "an IBAN that starts with the code of a country that has them, such as DE",
            "Correct the first two letters, or use type text for other account numbers.");
    private static final Problem WRONG_CHECKSUM = Problem.badValue(
            "an IBAN with a right checksum", "Look for a mistyped character, or two that have changed places.");

    private final IBANValidator validator = IBANValidator.getInstance();

    @Override
    public Type type() {
        return Type.TEXT;
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return this;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        String iban = compact(cell);
        if (iban == null) {
            return STRAY_CHARACTER;
        }
        into.setText(iban);
        return switch (validator.validate(iban)) {
            case VALID -> null;
            case UNKNOWN_COUNTRY -> UNKNOWN_COUNTRY;
            case INVALID_CHECKSUM -> WRONG_CHECKSUM;
            case INVALID_LENGTH ->
                Problem.badValue(
                        "an IBAN of " + validator.getValidator(iban).getIbanLength() + " characters for "
                                + country(iban),
                        "This one has " + iban.length() + ". Look for a lost or doubled character.");
            case INVALID_PATTERN ->
                Problem.badValue(
                        "an IBAN with its letters and digits where " + country(iban) + " has them",
                        "Look for a mix-up such as O for 0.");
        };
    }

    private static String country(String iban) {
        return iban.substring(0, 2);
    }

    /** The cell in upper case, less its gaps and its label; or null if it has a character that no IBAN has. */
    private static @Nullable String compact(Cell cell) {
        byte[] text = cell.text();
        StringBuilder kept = new StringBuilder(cell.end() - cell.start());
        for (int at = cell.start(); at < cell.end(); at += Utf8.width(text[at])) {
            int character = Utf8.codePointAt(text, at);
            if (Utf8.isDigit(text[at]) || (character >= 'A' && character <= 'Z')) {
                kept.append((char) character);
            } else if (character >= 'a' && character <= 'z') {
                kept.append(Character.toUpperCase((char) character));
            } else if (!Gaps.isSpace(character)
                    && !Gaps.isDash(character)
                    && !(character == ':' && LABEL.contentEquals(kept))) {
                return null;
            }
        }
        String iban = kept.toString();
        return iban.startsWith(LABEL) ? iban.substring(LABEL.length()) : iban;
    }
}

package org.feedmill.analyze;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** One valid phone number, given in E.164. */
final class PhoneType implements ColumnType, Analyzer {
    /** E.164 has at most 15 digits. libphonenumber allows more, enough for two German numbers in a row. */
    private static final int LONGEST = "+".length() + 15;
    /** A German area code of five digits may be a valid number too, and a slash after it is usual. */
    private static final int LONGEST_AREA_CODE = 5;

    private static final Pattern EXPONENT = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+?\\d+");

    private static final Problem NOT_ALONE = Problem.badValue(
            "one phone number and nothing else",
            "Take out any words, letters, extension or second number, or give them columns of their own with split.");
    private static final Problem ROUNDED = Problem.badValue(
            "a phone number with all its digits",
            "A spreadsheet has taken it for a quantity. Export the column again, as text.");
    private static final Problem NO_REGION = Problem.badValue(
            "a phone number that starts with + and its country code",
            "Add those, or set the column's region, such as region: PL.");
    private static final Problem INVALID = Problem.badValue(
            "a valid phone number", "Check its country code, its area code and the number of its digits.");

    private final PhoneNumberUtil library = PhoneNumberUtil.getInstance();
    private final @Nullable PhoneRegion region;
    private final Problem invalidInRegion;

    private PhoneType(@Nullable PhoneRegion region) {
        this.region = region;
        this.invalidInRegion = region == null
                ? NO_REGION
                : Problem.badValue(
                        "a valid phone number of region " + region.code(),
                        "Check its area code and the number of its digits, or start it with + and its country code.");
    }

    static ColumnType read(Section column) {
        return new PhoneType(column.find("region").map(PhoneRegion::read).orElse(null));
    }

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
        PhoneSpelling spelling = PhoneSpelling.of(cell);
        if (spelling == null) {
            return EXPONENT.matcher(cell.toString()).matches() ? ROUNDED : NOT_ALONE;
        }
        if (region == null && !spelling.hasPlus()) {
            return NO_REGION;
        }
        if (endsBeforeItsTail(spelling)) {
            return NOT_ALONE;
        }
        PhoneNumber number = valid(spelling.digits());
        String e164 = number == null ? "" : library.format(number, PhoneNumberFormat.E164);
        if (number == null || e164.length() > LONGEST) {
            return spelling.hasPlus() ? INVALID : invalidInRegion;
        }
        if (mayHaveLostItsPlus(spelling.digits(), number)) {
            return Problem.badValue(
                    "a phone number with one reading",
                    "It may be " + e164 + " or +" + spelling.digits() + ". Start it with + and its country code.");
        }
        into.setText(e164);
        return null;
    }

    /** Where numbers vary in length, {@code 030 123456/78} would pass for one long number. */
    private boolean endsBeforeItsTail(PhoneSpelling spelling) {
        if (spelling.tail() <= LONGEST_AREA_CODE) {
            return false;
        }
        PhoneNumber head = valid(spelling.digits().substring(0, spelling.tail()));
        return head != null && library.getNationalSignificantNumber(head).length() > LONGEST_AREA_CODE;
    }

    private boolean mayHaveLostItsPlus(String digits, PhoneNumber number) {
        return region != null
                && region.takesForeignDigits()
                && digits.equals(library.getNationalSignificantNumber(number))
                && valid("+" + digits) != null;
    }

    private @Nullable PhoneNumber valid(String digits) {
        PhoneNumber number = validAsDialled(digits);
        // People write 00 for the plus even where another prefix is dialled, such as 011 in America.
        return number == null && digits.startsWith("00") ? validAsDialled("+" + digits.substring(2)) : number;
    }

    private @Nullable PhoneNumber validAsDialled(String digits) {
        try {
            PhoneNumber number = library.parse(digits, region == null ? null : region.code());
            return library.isValidNumber(number) ? number : null;
        } catch (NumberParseException notANumber) {
            return null;
        }
    }
}

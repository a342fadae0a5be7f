package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/**
 * A column that stands outside the table: in a line above the data, or in the file's name.
 *
 * @param pattern null if it is named by its cell
 * @param rowNumber the row of its cell, from 1
 * @param position the place of its cell in that row, from 0
 * @param mayLack whether a file need not have it
 */
record FileValue(
        Content content,
        @Nullable BoundedPattern pattern,
        boolean isInName,
        long rowNumber,
        int position,
        boolean mayLack) {
    private static final List<String> SOURCES = List.of("find", "fileName", "cell");
    private static final Pattern CELL = Pattern.compile("([A-Za-z]{1,3})([1-9]\\d{0,8})");
    private static final int LETTERS = 26;

    /** A value's text, and its line; that is 0 for the file's name. */
    record Found(long line, String text) {
        static final Found NOTHING = new Found(0, "");
    }

    static FileValue read(Section own, ContentReader.Site file, ContentReader contents) {
        List<String> keys =
                Stream.concat(SOURCES.stream(), Stream.of("optional")).toList();
        Content content = contents.read(own, file, own.get("name").text(), keys);
        List<Setting> sources =
                SOURCES.stream().flatMap(key -> own.find(key).stream()).toList();
        if (sources.size() != 1) {
            throw own.error("a file value needs exactly one of " + String.join(", ", SOURCES) + ".");
        }
        Setting source = sources.get(0);
        boolean mayLack = own.flag("optional", false);
        if (source.key().equals("cell")) {
            Matcher cell = CELL.matcher(source.text());
            if (!cell.matches()) {
                throw source.expected("a cell such as B2");
            }
            int column = cell.group(1)
                    .toUpperCase(Locale.ROOT)
                    .chars()
                    .reduce(0, (sum, letter) -> sum * LETTERS + letter - 'A' + 1);
            return new FileValue(content, null, false, Long.parseLong(cell.group(2)), column - 1, mayLack);
        }
        BoundedPattern pattern =
                new BoundedPattern(source.pattern(), contents.tree().limits());
        if (pattern.groups() > 1) {
            throw source.error(
                    "'" + source.key() + "' takes one group, around the value. Write (?:...) for the others.");
        }
        return new FileValue(content, pattern, source.key().equals("fileName"), 0, 0, mayLack);
    }

    @Nullable
    Found findInName(String fileName) {
        return isInName ? find(fileName, 0) : null;
    }

    /** Takes the row as the right one. */
    @Nullable
    Found findIn(RawBatch raw, int row) {
        if (pattern != null) {
            return isInName ? null : find(raw.rawLine(row), raw.line(row));
        }
        if (position >= raw.cellCount(row)) {
            return null;
        }
        String text = raw.cell(row, position);
        return text.isBlank() ? null : new Found(raw.line(row), text);
    }

    boolean isInCell() {
        return pattern == null;
    }

    private @Nullable Found find(String text, long inLine) {
        MatchResult match = requireNonNull(pattern).find(text, inLine);
        return match == null ? null : new Found(inLine, Objects.toString(match.group(match.groupCount()), ""));
    }

    Refusal notFound() {
        String finding = pattern == null
                ? "cell " + (position + 1) + " of row " + rowNumber + " is empty, or does not stand above the data"
                : isInName
                        ? "the file's name has no match for " + pattern.pattern()
                        : "no line above the data has a match for " + pattern.pattern();
        return refusal(
                0,
                ErrorCode.MISSING_VALUE,
                "Expected the file value '" + content.options().label() + "', but " + finding
                        + ". Check that this is the right file, or correct the template.");
    }

    Refusal differs(Found first, Found later) {
        return refusal(
                later.line,
                ErrorCode.BAD_VALUE,
                "The file value '" + content.options().label() + "' is '" + first.text + "' on line " + first.line
                        + ", but '" + later.text + "' above the rows after line " + later.line
                        + ". Import each part as a file of its own, or read the lines as records.");
    }

    private Refusal refusal(long atLine, ErrorCode code, String message) {
        return new Refusal(new ImportError(atLine, content.options().label(), null, Stage.PARSE, code, message));
    }
}

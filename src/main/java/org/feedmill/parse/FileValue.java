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
import org.feedmill.FeedmillException;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.analyze.Cell;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.SheetChoice;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/**
 * A column that stands outside the table: in a line above the data, or in the file's name.
 *
 * @param pattern null if it is named by its cell
 * @param sheet the sheet that it stands on, if it names one
 * @param rowNumber the row of its cell, from 1
 * @param position the place of its cell in that row, from 0
 * @param mayLack whether a file need not have it
 */
record FileValue(
        Content content,
        @Nullable BoundedPattern pattern,
        boolean isInName,
        @Nullable String sheet,
        long rowNumber,
        int position,
        boolean mayLack) {
    private static final List<String> SOURCES = List.of("find", "fileName", "cell");
    private static final Pattern CELL = Pattern.compile("(?:'?(.+?)'?!)?([A-Za-z]{1,3})([1-9]\\d{0,8})");
    private static final int LETTERS = 26;

    /** A value's text, and its line; that is 0 for the file's name. The rest is what a workbook has beside. */
    record Found(Sheet sheet, long line, String text, int position, CellKind kind, double number) {
        static final Found NOTHING = new Found(Sheet.NONE, 0, "");

        Found(Sheet sheet, long line, String text) {
            this(sheet, line, text, -1, CellKind.TEXT, 0);
        }

        /** A value in the file's name is written like those in its rows. */
        Cell asCell(Sheet ofRows) {
            Cell cell = Cell.of(text);
            cell.moveToRow(cell.text(), line);
            cell.moveToSheet(line > 0 ? sheet : new Sheet(0, null, ofRows.form()));
            cell.setNative(position, kind, number);
            return cell;
        }
    }

    static FileValue read(Section own, ContentReader.Site file, ContentReader contents) {
        List<String> keys =
                Stream.concat(SOURCES.stream(), Stream.of("optional", "sheet")).toList();
        Content content = contents.read(own, file, own.get("name").text(), keys);
        List<Setting> sources =
                SOURCES.stream().flatMap(key -> own.find(key).stream()).toList();
        if (sources.size() != 1) {
            throw own.error("a file value needs exactly one of " + String.join(", ", SOURCES) + ".");
        }
        Setting source = sources.get(0);
        boolean mayLack = own.flag("optional", false);
        String sheet = own.find("sheet").map(Setting::text).orElse(null);
        if (source.key().equals("cell")) {
            Matcher cell = CELL.matcher(source.text());
            if (!cell.matches()) {
                throw source.expected("a cell such as B2 or Cover!B2");
            }
            int column = cell.group(2)
                    .toUpperCase(Locale.ROOT)
                    .chars()
                    .reduce(0, (sum, letter) -> sum * LETTERS + letter - 'A' + 1);
            return new FileValue(
                    content,
                    null,
                    false,
                    cell.group(1) != null ? cell.group(1) : sheet,
                    Long.parseLong(cell.group(3)),
                    column - 1,
                    mayLack);
        }
        BoundedPattern pattern =
                new BoundedPattern(source.pattern(), contents.tree().limits());
        if (pattern.groups() > 1) {
            throw source.error(
                    "'" + source.key() + "' takes one group, around the value. Write (?:...) for the others.");
        }
        return new FileValue(content, pattern, source.key().equals("fileName"), sheet, 0, 0, mayLack);
    }

    @Nullable
    Found findInName(String fileName) {
        return isInName ? find(fileName, Sheet.NONE, 0) : null;
    }

    /** With no sheet of its own, it stands on none that the template's tables leave out. */
    boolean mayStandOn(Sheet other, List<Whereabouts> tables) {
        return sheet == null
                ? tables.stream().anyMatch(table -> table.includes(other))
                : other.name() == null || SheetChoice.isNamed(other, sheet);
    }

    /** Takes the row as the right one. */
    @Nullable
    Found findIn(RawBatch raw, int row) {
        if (pattern != null) {
            Found match = isInName ? null : find(raw.rawLine(row), raw.sheet(), raw.line(row));
            if (match != null && raw.hasStaleText(row)) {
                throw new FeedmillException(
                        FeedmillException.Kind.SOURCE,
                        "The given row on " + raw.sheet().describe(raw.line(row))
                                + " has other cells but its old text, in which the file value '"
                                + content.options().label() + "' is found. Change its text too.");
            }
            return asNative(match, raw, row);
        }
        return position >= raw.cellCount(row) || raw.cell(row, position).isBlank() ? null : inCell(raw, row, position);
    }

    /** A match that is the whole of a workbook's cell has that cell's value. */
    private static @Nullable Found asNative(@Nullable Found match, RawBatch raw, int row) {
        for (int at = 0; match != null && at < raw.cellCount(row); at++) {
            if (raw.cellKind(raw.firstCell(row) + at) != CellKind.TEXT
                    && raw.cell(row, at).equals(match.text)) {
                return inCell(raw, row, at);
            }
        }
        return match;
    }

    private static Found inCell(RawBatch raw, int row, int at) {
        int cell = raw.firstCell(row) + at;
        return new Found(raw.sheet(), raw.line(row), raw.cell(row, at), at, raw.cellKind(cell), raw.cellNumber(cell));
    }

    boolean isInCell() {
        return pattern == null;
    }

    private @Nullable Found find(String text, Sheet inSheet, long inLine) {
        MatchResult match = requireNonNull(pattern).find(text, inLine);
        return match == null ? null : new Found(inSheet, inLine, Objects.toString(match.group(match.groupCount()), ""));
    }

    Refusal notFound() {
        String finding = pattern == null
                ? "cell " + Sheet.letters(position) + rowNumber + " is empty, or does not stand above the data"
                : isInName
                        ? "the file's name has no match for " + pattern.pattern()
                        : "no line above the data has a match for " + pattern.pattern();
        return refusal(
                0,
                ErrorCode.MISSING_VALUE,
                "Expected the file value '" + content.options().label() + "', but " + finding
                        + (sheet == null ? "" : "; its sheet '" + sheet + "' must not come after the data")
                        + ". Check that this is the right file, or correct the template"
                        + (isInName || sheet != null
                                ? "."
                                : "; a value on another sheet than the table names needs its own 'sheet'."));
    }

    Refusal differs(Found first, Found later, boolean firstIsOnCover) {
        return refusal(
                        later.line,
                        ErrorCode.BAD_VALUE,
                        "The file value '" + content.options().label() + "' is '" + first.text + "' on "
                                + first.sheet.describe(first.line) + ", but '" + later.text + "' above the rows after "
                                + later.sheet.describe(later.line)
                                + ". Import each part as a file of its own, or read the lines as records"
                                + (firstIsOnCover ? "; or give the value its 'sheet'." : "."))
                .in(later.sheet);
    }

    private Refusal refusal(long atLine, ErrorCode code, String message) {
        return new Refusal(new ImportError(atLine, content.options().label(), null, Stage.PARSE, code, message));
    }
}

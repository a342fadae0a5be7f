package org.feedmill.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/**
 * Finds one value of the file, and watches for another in a later part: in a skipped line or, where files were joined, in
 * a line like its title that stands just as far above a later header. Blank lines do not count toward that distance.
 */
final class TitleWatch {
    private static final int FURTHEST_TITLE = 100;

    private final FileValue value;
    private final List<Whereabouts> tables;
    private boolean searchesSheet;
    private FileValue.@Nullable Found first;
    private FileValue.@Nullable Found other;

    /** All that the pattern finds in the first titles, which a later page may repeat. */
    private final Set<String> known = new HashSet<>();

    /** Finds between the first header and the data. They are a later part's only if another header follows. */
    private final List<FileValue.Found> undecided = new ArrayList<>();

    private boolean isPastFirstTitles;

    /** Whether it has been found on a sheet with no table, and not again. */
    private boolean onlyOnCover;

    /** What stands before the value in its line, and how many cells that line fills. */
    private String label = "";

    private long filledCells;

    /** The lines from the title down to the first header; 0 if there is no telling. */
    private int aboveHeader;

    /** What the last lines of earlier batches hold since the last header, the latest first. */
    private Deque<Optional<FileValue.Found>> recent = new ArrayDeque<>();

    private int linesFromTitle;

    TitleWatch(FileValue value, String fileName, List<Whereabouts> tables) {
        this.value = value;
        this.tables = tables;
        this.first = value.findInName(fileName);
    }

    void startSheet(Sheet sheet) {
        searchesSheet = value.mayStandOn(sheet, tables);
        if (first != null && first.line() > 0 && !isPastFirstTitles) {
            // A cover may list the values of several sheets.
            known.retainAll(Set.of(first.text().strip()));
            onlyOnCover = true;
        }
    }

    private FileValue.@Nullable Found findIn(RawBatch raw, int row) {
        return searchesSheet ? value.findIn(raw, row) : null;
    }

    /** The number is the row's in a spreadsheet, or 0 below the first data. */
    void seeSkipped(RawBatch raw, int row, long number, boolean isHeader) {
        FileValue.Found find = !value.isInCell() || number == value.rowNumber() ? findIn(raw, row) : null;
        boolean repeatsCover =
                onlyOnCover && find != null && known.contains(find.text().strip());
        if (find != null && (first == null || repeatsCover)) {
            onlyOnCover = false;
            linesFromTitle = 0;
            String line = raw.rawLine(row);
            first = find;
            label = line.substring(0, Math.max(0, line.indexOf(find.text())));
            filledCells = filledCells(raw, row);
            known.add(find.text().strip());
        } else if (number == 0 || (find != null && !isHeader && (value.isInCell() || onlyOnCover))) {
            compare(find);
        } else if (isPastFirstTitles) {
            if (find != null && undecided.size() < FURTHEST_TITLE) {
                undecided.add(find);
            }
        } else if (first != null && first.line() > 0 && linesFromTitle <= FURTHEST_TITLE) {
            linesFromTitle += isBlank(raw, row) ? 0 : 1;
            if (find != null) {
                known.add(find.text().strip());
            }
        }
    }

    void seeHeader(Batch batch, int row) {
        if (isPastFirstTitles) {
            undecided.forEach(this::compare);
            Deque<Optional<FileValue.Found>> above = linesAbove(batch, row);
            if (aboveHeader > 0 && above.size() == aboveHeader) {
                compare(above.getLast().orElse(null));
            }
        } else if (first != null) {
            isPastFirstTitles = true;
            aboveHeader = linesFromTitle <= FURTHEST_TITLE ? linesFromTitle : 0;
        }
    }

    void endBatch(Batch batch) {
        recent = linesAbove(batch, batch.rows());
    }

    /** The finds in as many lines above a row as a title stands, or back to the last header; the nearest first. */
    private Deque<Optional<FileValue.Found>> linesAbove(Batch batch, int below) {
        Deque<Optional<FileValue.Found>> finds = new ArrayDeque<>();
        RawBatch raw = batch.raw();
        for (int row = below - 1; row >= 0 && finds.size() < aboveHeader; row--) {
            if (batch.skipReason(row) == SkipReason.HEADER || batch.skipReason(row) == SkipReason.REPEATED_HEADER) {
                return finds;
            }
            if (!isBlank(raw, row)) {
                finds.add(Optional.ofNullable(isLikeTitle(raw, row) ? findIn(raw, row) : null));
            }
        }
        recent.stream().limit((long) aboveHeader - finds.size()).forEach(finds::add);
        return finds;
    }

    /** Any row has a cell at the value's place, so for a cell only a label tells, if there is one. */
    private boolean isLikeTitle(RawBatch raw, int row) {
        return (!label.isBlank() && raw.rawLine(row).startsWith(label))
                || ((label.isBlank() || !value.isInCell()) && filledCells(raw, row) == filledCells);
    }

    private static boolean isBlank(RawBatch raw, int row) {
        return filledCells(raw, row) == 0
                && (raw.cellCount(row) > 0 || raw.rawLine(row).isBlank());
    }

    private static long filledCells(RawBatch raw, int row) {
        return IntStream.range(0, raw.cellCount(row))
                .filter(position -> !raw.cell(row, position).isBlank())
                .count();
    }

    private void compare(FileValue.@Nullable Found find) {
        if (other == null && find != null && !known.contains(find.text().strip())) {
            other = find;
        }
    }

    /** The value for the rows that come now. */
    FileValue.Found settle() {
        if (first == null) {
            if (!value.mayLack()) {
                throw value.notFound();
            }
            first = FileValue.Found.NOTHING;
        }
        if (other != null) {
            throw value.differs(first, other, onlyOnCover);
        }
        undecided.forEach(find -> known.add(find.text().strip()));
        undecided.clear();
        onlyOnCover = false;
        isPastFirstTitles = true;
        return first;
    }
}

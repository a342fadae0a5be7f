package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/** Finds the tables by their headings or their order, and tells titles, headers and other skipped rows from their data. */
final class TableFinder extends Finder {
    private static final int MOST_COVERS = 5;

    /** The header in force, and what finds its repeats. */
    private record Header(HeaderMatch match, HeaderSieve repeats) {}

    /** The table that rows belong to for now. It has no header if its columns go by position. */
    private record Open(
            SoughtTable table, Layout layout, @Nullable Header header) {}

    private final List<SoughtTable> tables;
    private final BlockOrder order;
    private final IgnoredParts ignored;

    /** The tables that are sought by their headings on this sheet. */
    private List<SoughtTable> headed = List.of();

    private boolean sheetHasTable;
    private final boolean hasFileValues;
    private final List<Preamble> covers = new ArrayList<>();

    // The block being read.
    private @Nullable Open open;
    private OtherHeaders others = new OtherHeaders(List.of());
    private @Nullable Neighbour neighbour;
    private boolean dataUnderHeader;
    private boolean followsBlank;
    private boolean blankUnderHeader;
    private @Nullable WidthVote vote;
    private Preamble preamble = new Preamble();
    private int rowsSearched;
    private Report.@Nullable Example firstRow;

    TableFinder(Grammar grammar, IgnoredParts ignored) {
        super(grammar);
        this.ignored = ignored;
        this.tables = grammar.rowFormats().stream().map(SoughtTable::new).toList();
        this.hasFileValues = !grammar.fileValues().isEmpty();
        this.order = new BlockOrder(tables);
    }

    @Override
    void startBlock(Sheet sheet, boolean isNewSheet) {
        if (isNewSheet) {
            sheetHasTable = false;
            headed = tables.stream()
                    .filter(table -> table.format.hasHeadings()
                            && table.format.whereabouts().includes(sheet))
                    .toList();
        }
        order.startBlock(sheet, isNewSheet);
        open = null;
        neighbour = null;
        preamble = new Preamble(covers);
        rowsSearched = 0;
        firstRow = null;
        tables.forEach(SoughtTable::forgetBlock);
    }

    @Override
    @Nullable
    SkipReason skipReason(RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (raw.kind(row) == RowKind.TABLE_SEPARATOR) {
            order.seeSeparator(raw, row);
        }
        if (open == null) {
            reason = search(reason, raw, row);
        } else if (reason == null) {
            reason = inTable(open, raw, row);
            if (neighbour != null && reason != SkipReason.SKIP_PATTERN) {
                neighbour.requireEnded(raw, row);
            }
        }
        followsBlank = reason == SkipReason.BLANK;
        blankUnderHeader |= followsBlank;
        if (vote != null && vote.count(raw, row, reason == null)) {
            closeVote();
        }
        return reason;
    }

    @Override
    void addData(Batch batch, int row) {
        Open current = requireNonNull(open);
        batch.addData(current.layout, ++current.table.index);
        dataUnderHeader = true;
    }

    @Override
    void takeBackIndex(Layout layout) {
        tableOf(layout.format()).index--;
    }

    private SoughtTable tableOf(RowFormat format) {
        return tables.stream()
                .filter(table -> table.format.kind().equals(format.kind()))
                .findFirst()
                .orElseThrow();
    }

    private @Nullable SkipReason inTable(Open current, RawBatch raw, int row) {
        if (raw.kind(row) == RowKind.CELLS) {
            Header header = current.header;
            boolean mayRepeat = header != null && header.repeats.passes(raw, row);
            if (mayRepeat || others.passes(raw, row)) {
                SkipReason reason = laterHeader(current, mayRepeat, raw, row);
                if (reason != null) {
                    return reason;
                }
            }
        }
        return current.table.format.matchesSkipPattern(raw, row) ? SkipReason.SKIP_PATTERN : null;
    }

    /** Null if the row is no header after all. */
    private @Nullable SkipReason laterHeader(Open current, boolean mayRepeat, RawBatch raw, int row) {
        List<HeaderMatch> matches = headed.stream()
                .map(table -> table.matcher.match(raw, row))
                .filter(match -> isConvincing(match, current, mayRepeat, raw, row))
                .toList();
        HeaderMatch best = HeaderChoice.among(
                matches.stream().filter(HeaderMatch::holdsEveryColumn).toList());
        if (best == null) {
            for (HeaderMatch match : matches) {
                if (match.holdsMostHeadings() && !current.table.format.matchesSkipPattern(raw, row)) {
                    throw match.missingColumns();
                }
            }
            return null;
        }
        Header above = current.header;
        boolean repeats = above != null && tableOf(best.table()).equals(current.table);
        if (above != null && repeats) {
            requireNoTitle(above.match, best);
        }
        if (!repeats || !current.layout.isSameAs(best)) {
            neighbour = above == null ? null : Neighbour.of(above.match, best, blankUnderHeader);
            preamble = new Preamble(covers);
            takeHeader(best, raw, row);
        }
        return repeats ? SkipReason.REPEATED_HEADER : SkipReason.HEADER;
    }

    /** One cell that reads like a heading does not make a row of other values a header. */
    private boolean isConvincing(HeaderMatch match, Open current, boolean mayRepeat, RawBatch raw, int row) {
        Header above = current.header;
        if (above != null && tableOf(match.table()).equals(current.table)) {
            return (mayRepeat || match.holdsEveryColumn())
                    && (match.headingsFound() > 1 || match.cellKeys().equals(above.match.cellKeys()));
        }
        return match.headingsFound() > 1
                || (match.headingsFound() == 1 && (followsBlank || match.table().filledCells(raw, row, 2) == 1));
    }

    private void requireNoTitle(HeaderMatch above, HeaderMatch repeated) {
        if (dataUnderHeader && above.headingsFound() == 1 && repeated.headingsFound() > 1) {
            throw new Refusal(
                    above.line(),
                    Stage.PARSE,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "Line " + above.line() + " has the one heading that the template needs, but line " + repeated.line()
                            + " has more. If the first is a title, match it with a skip pattern, or make fewer columns optional.");
        }
    }

    /** Looks at a row above the block's first table. It may have a reason to be skipped already. */
    private @Nullable SkipReason search(@Nullable SkipReason given, RawBatch raw, int row) {
        SkipReason reason = given;
        if (rowsSearched < Headings.MOST_ROWS_SEARCHED) {
            if (given == null) {
                if (isHeader(raw, row)) {
                    return SkipReason.HEADER;
                }
                reason = startByPosition(raw, row);
                if (open != null) {
                    return reason;
                }
            }
            preamble.addTitle(raw, row);
            // Only a table with a header gives up, since one with none would lose its rows.
            if (order.next() == null && ++rowsSearched == Headings.MOST_ROWS_SEARCHED) {
                headed.forEach(table -> table.refuseNearMiss(1));
            }
        }
        if (given == null && firstRow == null) {
            firstRow = SkipTally.example(raw, row);
        }
        return reason != null ? reason : SkipReason.OUTSIDE_TABLE;
    }

    private boolean isHeader(RawBatch raw, int row) {
        if (raw.kind(row).isDamaged()) {
            headed.forEach(table -> table.noteDamaged(raw, row));
            return false;
        }
        List<HeaderMatch> matches =
                headed.stream().map(table -> table.matcher.match(raw, row)).toList();
        HeaderMatch best = HeaderChoice.among(matches.stream()
                .filter(match -> match.holdsEveryColumn()
                        && (match.isUnmistakable() || !match.table().matchesSkipPattern(raw, row)))
                .toList());
        if (best == null) {
            matches.forEach(match -> tableOf(match.table()).noteMiss(match));
            return false;
        }
        headed.stream().filter(table -> !table.equals(tableOf(best.table()))).forEach(table -> table.refuseNearMiss(2));
        takeHeader(best, raw, row);
        return true;
    }

    /** Opens the table whose turn it is, if its rows or their header line start here. Gives null for a row of data. */
    private @Nullable SkipReason startByPosition(RawBatch raw, int row) {
        SoughtTable table = order.next();
        if (table == null) {
            if (headed.isEmpty() && !file().matchesSkipPattern(raw, row)) {
                order.refuseSurplus(raw, row);
            }
            return SkipReason.OUTSIDE_TABLE;
        }
        Whereabouts where = table.format.whereabouts();
        if (where.headerLine() == null) {
            if (table.format.matchesSkipPattern(raw, row)) {
                return SkipReason.SKIP_PATTERN;
            }
        } else if (where.isHeaderLine(raw, row)) {
            preamble.addHeader(raw, row);
        } else {
            return SkipReason.OUTSIDE_TABLE;
        }
        enter(new Open(table, new Layout(table.format, preamble), null));
        return where.headerLine() == null ? null : SkipReason.HEADER;
    }

    private void takeHeader(HeaderMatch match, RawBatch raw, int row) {
        match.requireUnambiguous();
        preamble.addHeader(raw, row);
        SoughtTable table = tableOf(match.table());
        Layout layout = new Layout(table.format, match, preamble);
        Set<String> sought = new HashSet<>(table.matcher.keys());
        sought.addAll(match.cellKeys());
        enter(new Open(table, layout, new Header(match, new HeaderSieve(match.taken(), sought, raw, row))));
        vote = new WidthVote(layout);
        match.unknownHeadings()
                .forEach(heading -> ignored.addColumn(heading, raw.sheet().place(match.line())));
    }

    private void enter(Open next) {
        closeVote();
        open = next;
        others = new OtherHeaders(
                headed.stream().filter(table -> !table.equals(next.table)).toList());
        next.table.isFound = true;
        sheetHasTable = true;
        dataUnderHeader = false;
        blankUnderHeader = false;
    }

    @Override
    @Nullable
    WidthVote openVote() {
        return vote;
    }

    @Override
    void closeVote() {
        if (vote != null) {
            vote.close();
            vote = null;
        }
    }

    @Override
    void endBlock(Sheet sheet) {
        closeVote();
        if (open == null) {
            headed.forEach(table -> table.refuseNearMiss(1));
            if (firstRow != null) {
                ignored.addBlock(firstRow, sheet);
                if (hasFileValues
                        && covers.size() < MOST_COVERS
                        && tables.stream().noneMatch(table -> table.isFound)) {
                    covers.add(preamble);
                }
            } else {
                order.endEmptyBlock();
            }
        }
    }

    @Override
    boolean usedSheet() {
        return sheetHasTable;
    }

    @Override
    void endFile() {
        List<SoughtTable> missing = tables.stream()
                .filter(table -> !table.isFound && !table.format.whereabouts().isOptional())
                .toList();
        missing.forEach(table -> requireSheet(table.format.whereabouts()));
        super.endFile();
        if (!missing.isEmpty() || tables.stream().noneMatch(table -> table.isFound)) {
            throw (missing.isEmpty() ? tables : missing).get(0).missing(tables.size() == 1);
        }
    }
}

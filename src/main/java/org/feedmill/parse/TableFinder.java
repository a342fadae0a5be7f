package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.Report;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/** Finds the tables by their headings or their order, and tells titles, headers and other skipped rows from their data. */
final class TableFinder extends Finder {
    private static final int MOST_COVERS = 5;

    private final List<SoughtTable> tables;
    private final BlockOrder order;
    private final IgnoredParts ignored;

    /** The tables that are sought by their headings on this sheet. */
    private List<SoughtTable> headed = List.of();

    private boolean sheetHasTable;
    private final boolean hasFileValues;
    private final List<Preamble> covers = new ArrayList<>();

    // The block being read.
    private @Nullable OpenTable open;
    private @Nullable Neighbour neighbour;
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
        if (open != null) {
            open.noteRow(reason == SkipReason.BLANK);
        }
        if (vote != null && vote.count(raw, row, reason == null)) {
            closeVote();
        }
        return reason;
    }

    @Override
    void addData(Batch batch, int row) {
        requireNonNull(open).addData(batch);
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

    private @Nullable SkipReason inTable(OpenTable current, RawBatch raw, int row) {
        HeaderMatch header = current.nextHeader(raw, row);
        if (header == null) {
            return current.skips(raw, row) ? SkipReason.SKIP_PATTERN : null;
        }
        boolean repeats = current.isRepeatedBy(header);
        if (!repeats || !current.layout().isSameAs(header)) {
            neighbour = current.beside(header);
            preamble = new Preamble(covers);
            takeHeader(header, raw, row);
        }
        return repeats ? SkipReason.REPEATED_HEADER : SkipReason.HEADER;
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
        enter(OpenTable.byPosition(table, new Layout(table.format, preamble), headed));
        return where.headerLine() == null ? null : SkipReason.HEADER;
    }

    private void takeHeader(HeaderMatch match, RawBatch raw, int row) {
        new HeaderFaults(match).requireUnambiguous();
        preamble.addHeader(raw, row);
        SoughtTable table = tableOf(match.table());
        Layout layout = new Layout(table.format, match, preamble);
        enter(OpenTable.under(match, table, layout, headed, raw, row));
        vote = new WidthVote(layout);
        match.unknownHeadings()
                .forEach(heading -> ignored.addColumn(heading, raw.sheet().place(match.line())));
    }

    private void enter(OpenTable next) {
        closeVote();
        open = next;
        sheetHasTable = true;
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
            throw (missing.isEmpty() ? tables : missing).getFirst().missing(tables.size() == 1);
        }
    }
}

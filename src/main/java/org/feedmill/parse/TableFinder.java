package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.Set;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/** Finds a table by its headings, and tells titles, headers and other skipped rows from the table's data. */
final class TableFinder extends Finder {
    private static final int HEADER_SEARCH_ROWS = 1000;

    /** The header in force. */
    private record Header(HeaderMatch match, HeaderSieve sieve) {}

    private final RowFormat table;
    private final HeaderMatch.Matcher matcher;
    private final IgnoredParts ignored;
    private long index;
    private boolean foundTable;
    private @Nullable HeaderMatch nearestInFile;

    // The block being read.
    private @Nullable Layout layout;
    private @Nullable Header header;
    private boolean dataUnderHeader;
    private long damagedHeaderLine;
    private @Nullable WidthVote vote;
    private Preamble preamble = new Preamble();
    private int rowsSearched;
    private @Nullable HeaderMatch nearestInBlock;
    private Report.@Nullable Example firstRow;

    TableFinder(Grammar grammar, IgnoredParts ignored) {
        super(grammar);
        this.ignored = ignored;
        this.table = grammar.table();
        this.matcher = new HeaderMatch.Matcher(table);
        startBlock();
    }

    private void startBlock() {
        layout = null;
        preamble = new Preamble();
        header = null;
        damagedHeaderLine = 0;
        rowsSearched = 0;
        nearestInBlock = null;
        firstRow = null;
    }

    @Override
    @Nullable
    SkipReason skipReason(RawBatch raw, int row) {
        SkipReason reason = layout == null ? searchHeader(raw, row) : underHeader(layout, raw, row);
        if (vote != null && vote.count(raw, row, reason == null)) {
            closeVote();
        }
        return reason;
    }

    @Override
    void addData(Batch batch, int row) {
        batch.addData(requireNonNull(layout), ++index);
        dataUnderHeader = true;
    }

    @Override
    void takeBackIndex() {
        index--;
    }

    private @Nullable SkipReason underHeader(Layout current, RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (reason != null) {
            if (raw.kind(row) == RowKind.SEPARATOR_LINE) {
                current.preamble().addTitle(raw, row);
            }
            return reason;
        }
        if (header != null
                && raw.kind(row) == RowKind.CELLS
                && header.sieve.passes(raw, row)
                && repeatsHeader(header, current, raw, row)) {
            return SkipReason.REPEATED_HEADER;
        }
        return table.matchesSkipPattern(raw, row) ? SkipReason.SKIP_PATTERN : null;
    }

    private boolean repeatsHeader(Header above, Layout current, RawBatch raw, int row) {
        HeaderMatch match = matcher.match(raw, row);
        // One cell that reads like its heading does not make a row of other values a header.
        if (match.headingsFound() < 2 && !match.cellKeys().equals(above.match.cellKeys())) {
            return false;
        }
        if (!match.holdsEveryColumn()) {
            if (match.holdsMostHeadings() && !table.matchesSkipPattern(raw, row)) {
                throw match.missingColumns();
            }
            return false;
        }
        if (dataUnderHeader && above.match.headingsFound() == 1 && match.headingsFound() > 1) {
            throw new Refusal(
                    above.match.line(),
                    Stage.PARSE,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "Line " + above.match.line() + " has the one heading that the template needs, but line "
                            + match.line()
                            + " has more. If the first is a title, match it with a skip pattern,"
                            + " or make fewer columns optional.");
        }
        if (!current.isSameAs(match)) {
            preamble = new Preamble();
            takeHeader(match, raw, row);
        }
        return true;
    }

    private SkipReason searchHeader(RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (rowsSearched < HEADER_SEARCH_ROWS) {
            if (reason == null && isHeader(raw, row)) {
                return SkipReason.HEADER;
            }
            preamble.addTitle(raw, row);
            if (++rowsSearched == HEADER_SEARCH_ROWS) {
                refuseNearMiss();
            }
        }
        if (reason == null && firstRow == null) {
            firstRow = new Report.Example(raw.line(row), raw.excerpt(row));
        }
        return reason != null ? reason : SkipReason.OUTSIDE_TABLE;
    }

    private boolean isHeader(RawBatch raw, int row) {
        if (raw.kind(row).isDamaged()) {
            if (damagedHeaderLine == 0 && matcher.resemblesHeader(raw, row) && !table.matchesSkipPattern(raw, row)) {
                damagedHeaderLine = raw.line(row);
            }
            return false;
        }
        HeaderMatch match = matcher.match(raw, row);
        boolean unmistakable =
                match.headingsFound() > 1 || (match.headingsFound() == 1 && !match.lacksOptionalColumn());
        if (match.holdsEveryColumn() && (unmistakable || !table.matchesSkipPattern(raw, row))) {
            takeHeader(match, raw, row);
            return true;
        }
        nearestInBlock = nearer(nearestInBlock, match);
        nearestInFile = nearer(nearestInFile, match);
        return false;
    }

    private static HeaderMatch nearer(@Nullable HeaderMatch earlier, HeaderMatch later) {
        return earlier != null && earlier.nearness() >= later.nearness() ? earlier : later;
    }

    private void takeHeader(HeaderMatch match, RawBatch raw, int row) {
        match.requireUnambiguous();
        closeVote();
        preamble.addHeader(raw, row);
        Layout found = new Layout(table, match, preamble);

        Set<String> sought = new HashSet<>(matcher.keys());
        sought.addAll(match.cellKeys());
        header = new Header(match, new HeaderSieve(match.taken(), sought, raw, row));
        dataUnderHeader = false;
        layout = found;
        vote = new WidthVote(found);
        foundTable = true;
        match.unknownHeadings().forEach(heading -> ignored.addColumn(heading, match.line()));
    }

    /** A block with most of the headings is surely meant as the table, and must not be dropped. */
    private void refuseNearMiss() {
        if (nearestInBlock != null && nearestInBlock.holdsMostHeadings()) {
            throw nearestInBlock.missingColumns();
        }
        if (damagedHeaderLine > 0) {
            throw new Refusal(
                    damagedHeaderLine,
                    Stage.TOKENIZE,
                    ErrorCode.MISSING_COLUMN,
                    "Line " + damagedHeaderLine
                            + " looks like the header, but a stray quote keeps it from being read. Correct its"
                            + " quotes, or set tokenizer.cellSeparator or tokenizer.quote.");
        }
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
    void endBlock() {
        closeVote();
        if (layout == null) {
            refuseNearMiss();
            if (firstRow != null) {
                ignored.addBlock(firstRow);
            }
        }
        startBlock();
    }

    @Override
    void endFile() {
        super.endFile();
        if (!foundTable) {
            throw nearestInFile != null
                    ? nearestInFile.missingColumns()
                    : new Refusal(
                            0,
                            Stage.PARSE,
                            ErrorCode.MISSING_COLUMN,
                            "No header stands in the first " + HEADER_SEARCH_ROWS
                                    + " rows. Check the header's quotes, and what stands above it.");
        }
    }
}

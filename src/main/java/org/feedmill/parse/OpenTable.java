package org.feedmill.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/** The table that rows belong to for now. It watches them for the next header: its own again, or another table's. */
final class OpenTable {
    /** The header in force, and what finds its repeats. */
    private record Header(HeaderMatch match, HeaderSieve repeats) {}

    private final SoughtTable table;
    private final Layout layout;
    private final @Nullable Header header;
    private final List<SoughtTable> headed;
    private final OtherHeaders others;
    private boolean hasData;
    private boolean hasBlank;
    private boolean followsBlank;

    private OpenTable(SoughtTable table, Layout layout, @Nullable Header header, List<SoughtTable> headed) {
        this.table = table;
        this.layout = layout;
        this.header = header;
        this.headed = headed;
        this.others = new OtherHeaders(
                headed.stream().filter(other -> !other.equals(table)).toList());
        table.isFound = true;
    }

    /** {@code headed} has the tables that are sought by their headings on its sheet. */
    static OpenTable byPosition(SoughtTable table, Layout layout, List<SoughtTable> headed) {
        return new OpenTable(table, layout, null, headed);
    }

    /** As {@link #byPosition}, for the table whose header is this row. */
    static OpenTable under(
            HeaderMatch match, SoughtTable table, Layout layout, List<SoughtTable> headed, RawBatch raw, int row) {
        Set<String> sought = new HashSet<>(table.matcher.keys());
        sought.addAll(match.cellKeys());
        return new OpenTable(
                table, layout, new Header(match, new HeaderSieve(match.taken(), sought, raw, row)), headed);
    }

    Layout layout() {
        return layout;
    }

    /** Takes note of each row under its header, once that row has been judged. */
    void noteRow(boolean isBlank) {
        followsBlank = isBlank;
        hasBlank |= isBlank;
    }

    void addData(Batch batch) {
        batch.addData(layout, ++table.index);
        hasData = true;
    }

    boolean skips(RawBatch raw, int row) {
        return table.format.matchesSkipPattern(raw, row);
    }

    /** The row as a header, or null if it is none. One that has lost a column refuses the file. */
    @Nullable
    HeaderMatch nextHeader(RawBatch raw, int row) {
        if (raw.kind(row) != RowKind.CELLS) {
            return null;
        }
        boolean mayRepeat = header != null && header.repeats.passes(raw, row);
        return mayRepeat || others.passes(raw, row) ? bestHeader(mayRepeat, raw, row) : null;
    }

    private @Nullable HeaderMatch bestHeader(boolean mayRepeat, RawBatch raw, int row) {
        List<HeaderMatch> matches = headed.stream()
                .map(sought -> sought.matcher.match(raw, row))
                .filter(match -> isConvincing(match, mayRepeat, raw, row))
                .toList();
        HeaderMatch best = HeaderChoice.among(
                matches.stream().filter(HeaderMatch::holdsEveryColumn).toList());
        if (best == null) {
            for (HeaderMatch match : matches) {
                if (match.holdsMostHeadings() && !skips(raw, row)) {
                    throw new HeaderFaults(match).missingColumns();
                }
            }
        } else if (header != null && isRepeatedBy(best)) {
            requireNoTitle(header.match, best);
        }
        return best;
    }

    /** Whether a later header is this table's again, in whatever order. */
    boolean isRepeatedBy(HeaderMatch later) {
        return later.table().kind().equals(layout.kind());
    }

    /** This table as the neighbour of a later one, if that stands beside it. */
    @Nullable
    Neighbour beside(HeaderMatch later) {
        return header == null ? null : Neighbour.of(header.match, later, hasBlank);
    }

    /** One cell that reads like a heading does not make a row of other values a header. */
    private boolean isConvincing(HeaderMatch match, boolean mayRepeat, RawBatch raw, int row) {
        if (header != null && isRepeatedBy(match)) {
            return (mayRepeat || match.holdsEveryColumn())
                    && (match.headingsFound() > 1 || match.cellKeys().equals(header.match.cellKeys()));
        }
        return match.headingsFound() > 1
                || (match.headingsFound() == 1 && (followsBlank || match.table().filledCells(raw, row, 2) == 1));
    }

    private void requireNoTitle(HeaderMatch above, HeaderMatch repeated) {
        if (hasData && above.headingsFound() == 1 && repeated.headingsFound() > 1) {
            throw new Refusal(
                    above.line(),
                    Stage.PARSE,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "Line " + above.line() + " has the one heading that the template needs, but line " + repeated.line()
                            + " has more. If the first is a title, match it with a skip pattern, or make fewer columns optional.");
        }
    }
}

package org.feedmill.parse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.NativeAnalyzer;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Faults;
import org.feedmill.value.Sum;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** What a row with a label such as Total states: numbers that should be the sums of their columns. */
public final class TotalsRow {

    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}=_]++");
    private static final Pattern LOOKS_LIKE_A_NUMBER =
            Pattern.compile("[-+(\\p{Sc}\\h]*+[.,]?\\d[\\d.,:'\\h]*+[-)%\\p{Sc}\\h]*+");

    /** A place in the row, the column and list item that stand there, if any do, and the split that the column is part of. */
    private record Spot(
            int position,
            int width,
            @Nullable Column column,
            int item,
            @Nullable Split split) {}

    /** A number in the row, in a column that has a sum. */
    private record Claim(
            Column column, int item, String text, @Nullable String address, BigDecimal value, Sheet sheet) {}

    private final List<Claim> claims;
    private final boolean hasOtherText;

    private TotalsRow(List<Claim> claims, boolean hasOtherText) {
        this.claims = claims;
        this.hasOtherText = hasOtherText;
    }

    /** Whether the row is worth a closer look, should it be its table's last. */
    static boolean mayBe(Grammar grammar, RawBatch raw, int row) {
        return raw.kind(row) == RowKind.CELLS
                && (grammar.isFixedWidth() || TotalsLabel.in(raw, row) != TotalsLabel.NONE);
    }

    /** Gives null if the row is too long, or has no label, or no number that could be a total. */
    static @Nullable TotalsRow read(Workbench bench, Batch batch, int row) {
        Layout layout = batch.layout(row);
        RawBatch raw = batch.raw();
        boolean fixedWidth = bench.grammar.isFixedWidth();
        boolean hasWidth = layout.format().hasHeadings() || !layout.format().varies();
        if (!fixedWidth && hasWidth && !layout.format().isEmptyFrom(raw, row, layout.width())) {
            return null;
        }
        Cells cells = Cells.of(fixedWidth);
        cells.moveTo(raw, row);
        Cell cell = cells.cell;
        List<Claim> claims = new ArrayList<>();
        boolean hasLabel = false;
        boolean hasOtherText = false;
        boolean numberInTextColumn = false;
        boolean numberInUnknownColumn = false;
        for (Spot spot : spots(layout, cells.count(), fixedWidth)) {
            cells.find(spot.position, spot.width);
            cell.trim();
            Column column = spot.column;
            boolean isEcho =
                    !fixedWidth && spot.position < raw.cellCount(row) && raw.isEcho(raw.firstCell(row) + spot.position);
            if (isEcho || saysNothing(cell, column)) {
                continue;
            }
            Type type = column == null ? Type.TEXT : column.type().type();
            TotalsLabel label = hasLabel ? TotalsLabel.NONE : TotalsLabel.of(cell.text(), cell.start(), cell.end());
            if (label != TotalsLabel.NONE) {
                hasLabel = true;
                hasOtherText |= label == TotalsLabel.LOOSE;
            } else if (column != null && type.addsUp()) {
                Claim claim = claim(bench, column, spot.item, spot.split == null ? cell : spot.split.numberIn(cell));
                if (claim != null) {
                    claims.add(claim);
                } else if (spot.split != null) {
                    hasOtherText = true;
                } else {
                    return null;
                }
            } else if (type == Type.TEXT && looksLikeANumber(cell)) {
                numberInTextColumn |= column != null;
                numberInUnknownColumn |= column == null;
            } else {
                hasOtherText = true;
            }
        }
        return hasLabel && (!claims.isEmpty() || (numberInUnknownColumn && !numberInTextColumn))
                ? new TotalsRow(claims, hasOtherText)
                : null;
    }

    private static boolean saysNothing(Cell cell, @Nullable Column column) {
        return cell.isEmpty()
                || DASHES.matcher(cell.toString()).matches()
                || (column == null
                        ? NativeAnalyzer.objectionAsText(cell) != null
                        : column.options().nulls().contains(cell.toString()));
    }

    private static boolean looksLikeANumber(Cell cell) {
        return switch (cell.kind()) {
            case NUMBER, DURATION, TIME -> true;
            default -> LOOKS_LIKE_A_NUMBER.matcher(cell.toString()).matches();
        };
    }

    /** Null if the column cannot read the cell. */
    private static @Nullable Claim claim(Workbench bench, Column column, int item, Cell cell) {
        Value value = new Value();
        Analyzer ofText = column.type().analyzer(bench.clues.get(column.index()));
        Analyzer analyzer = cell.kind() == CellKind.TEXT ? ofText : new NativeAnalyzer(column.type(), ofText);
        if (analyzer.read(cell, value) != null) {
            return null;
        }
        Sum stated = new Sum();
        stated.add(column.type().type(), value);
        return new Claim(column, item, cell.excerpt(), cell.address(), stated.total(), cell.sheet());
    }

    /** Every cell of a delimited row, and the columns' ranges of a fixed-width one. */
    private static Collection<Spot> spots(Layout layout, int count, boolean fixedWidth) {
        Map<Integer, Spot> spots = new TreeMap<>();
        for (int position = 0; position < count && !fixedWidth; position++) {
            spots.put(position, new Spot(position, 1, null, 0, null));
        }
        for (int i = 0; i < layout.format().parts().size(); i++) {
            Part part = layout.format().parts().get(i);
            int start = layout.position(i);
            int width = part.place().width();
            Split split = part.content() instanceof Split it ? it : null;
            int items = !(part instanceof RepeatPart) ? 1 : part.span() == Part.VARIES ? count : part.span();
            for (int item = 0; start >= 0 && item < items && start + item * width < count; item++) {
                int position = start + item * width;
                if (item > 0 && layout.taken().get(position)) {
                    break;
                }
                spots.put(position, new Spot(position, width, ColumnSums.columnOf(part), item, split));
            }
        }
        return spots.values();
    }

    boolean hasOtherText() {
        return hasOtherText;
    }

    /** Whether each of its numbers is its column's sum. */
    public boolean agreesWith(ColumnSums sums) {
        return !claims.isEmpty() && claims.stream().allMatch(claim -> holds(claim, sums));
    }

    private static boolean holds(Claim claim, ColumnSums sums) {
        return claim.sheet.isSameSum(claim.value, sums.total(claim.column, claim.item));
    }

    /** Whether it agrees, and hardly by chance. With other text, it may just be the second of two like payments. */
    public boolean mustBeTotalsOf(ColumnSums sums) {
        return agreesWith(sums)
                && claims.stream().anyMatch(claim -> sums.terms(claim.column, claim.item) > (hasOtherText ? 1 : 0));
    }

    /** Adds a fault for each number that is not its column's sum. */
    public void check(ColumnSums sums, Faults faults) {
        if (claims.isEmpty()) {
            faults.add(
                    0,
                    null,
                    null,
                    Stage.PARSE,
                    ErrorCode.TOTAL_MISMATCH,
                    "This looks like a totals row, but its numbers cannot be checked, since they stand in unknown columns or in a flow, a group or a split of several. Declare such a column with type decimal, or match the row with a skip pattern.");
        }
        for (Claim claim : claims) {
            if (!holds(claim, sums)) {
                faults.add(
                        claim.column.options().rank(),
                        claim.column.label(),
                        claim.text,
                        Stage.PARSE,
                        ErrorCode.TOTAL_MISMATCH,
                        "The totals row says '" + claim.text + "', but the rows above add up to "
                                + sums.total(claim.column, claim.item).toPlainString()
                                + (claim.column.type().type() == Type.DURATION ? " seconds" : "")
                                + ". Look for a missing or damaged row, or correct the total.");
                faults.inCell(claim.address);
            }
        }
    }
}

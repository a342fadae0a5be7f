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
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Faults;
import org.feedmill.value.Spellings;
import org.feedmill.value.Sum;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** A table's last row whose only text is a label such as Total. It is skipped if its numbers are the columns' sums. */
public final class TotalsRow {
    private static final Spellings LABELS;
    private static final Pattern LOOKS_LIKE_A_NUMBER =
            Pattern.compile("[-+(\\p{Sc}\\h]*+[.,]?\\d[\\d.,:'\\h]*+[-)%\\p{Sc}\\h]*+");

    static {
        String labels = "total|totals|grand total|sum|sums|subtotal|summe|gesamt|gesamtsumme|insgesamt|totaux|somme"
                + "|total général|totale|totales|total general|total geral|somma|suma|soma|totaal|som|razem|ogółem"
                + "|łącznie|celkem|součet|spolu|összesen|summa|totalt|i alt|yhteensä|kokku|kopā|iš viso|ukupno|skupaj"
                + "|toplam|σύνολο|итого|всего|сумма|разом|всього|общо|jumlah|合计|总计|合計|總計|総計|합계|총계|المجموع";
        LABELS = Spellings.of(labels.split("\\|", -1));
    }

    /** A place in the row, and the column and list item that stand there, if any do. */
    private record Spot(int position, int width, @Nullable Column column, int item) {}

    /** A number in the row, in a column that has a sum. */
    private record Claim(
            Column column, int item, String text, @Nullable String address, BigDecimal value, boolean isDouble) {}

    // A spreadsheet adds doubles, with more digits than it shows of each, so its sum may be off by this much.
    private static final BigDecimal DRIFT = new BigDecimal("1e-6");
    private static final BigDecimal RELATIVE_DRIFT = new BigDecimal("1e-12");

    private final List<Claim> claims;

    private TotalsRow(List<Claim> claims) {
        this.claims = claims;
    }

    /** Whether the row is worth a closer look, should it be its table's last. */
    static boolean mayBe(Grammar grammar, RawBatch raw, int row) {
        if (raw.kind(row) != RowKind.CELLS) {
            return false;
        }
        boolean mayBe = grammar.isFixedWidth();
        for (int cell = raw.firstCell(row); !mayBe && cell < raw.firstCell(row) + raw.cellCount(row); cell++) {
            mayBe = isLabel(raw.text(), raw.cellStart(cell), raw.cellEnd(cell));
        }
        return mayBe;
    }

    private static boolean isLabel(byte[] text, int from, int to) {
        int start = Utf8.trimStart(text, from, to);
        int end = Utf8.trimEnd(text, start, to);
        if (end > start && text[end - 1] == ':') {
            end = Utf8.trimEnd(text, start, end - 1);
        }
        return LABELS.find(text, start, end) != Spellings.NONE;
    }

    /** Gives null if the row is data: it is too long, or has no label, other text, or no number that could be a total. */
    static @Nullable TotalsRow read(Workbench bench, Layout layout, RawBatch raw, int row) {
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
        boolean numberInTextColumn = false;
        boolean numberInUnknownColumn = false;
        for (Spot spot : spots(layout, cells.count(), fixedWidth)) {
            cells.find(spot.position, spot.width);
            cell.trim();
            Column column = spot.column;
            if (cell.isEmpty() || (column != null && column.options().nulls().contains(cell.toString()))) {
                continue;
            }
            Type type = column == null ? Type.TEXT : column.type().type();
            if (!hasLabel && isLabel(cell.text(), cell.start(), cell.end())) {
                hasLabel = true;
            } else if (column != null && type.addsUp()) {
                Value value = new Value();
                Analyzer ofText = column.type().analyzer(bench.clues.get(column.index()));
                if ((cell.kind() == CellKind.TEXT ? ofText : new NativeAnalyzer(column.type(), ofText))
                                .read(cell, value)
                        != null) {
                    return null;
                }
                Sum stated = new Sum();
                stated.add(type, value);
                claims.add(new Claim(
                        column,
                        spot.item,
                        cell.excerpt(),
                        cell.address(),
                        stated.total(),
                        cell.kind().isNumeric()));
            } else if (type != Type.TEXT
                    || !LOOKS_LIKE_A_NUMBER.matcher(cell.toString()).matches()) {
                return null;
            } else {
                numberInTextColumn |= column != null;
                numberInUnknownColumn |= column == null;
            }
        }
        return hasLabel && (!claims.isEmpty() || (numberInUnknownColumn && !numberInTextColumn))
                ? new TotalsRow(claims)
                : null;
    }

    /** Every cell of a delimited row, and the columns' ranges of a fixed-width one. */
    private static Collection<Spot> spots(Layout layout, int count, boolean fixedWidth) {
        Map<Integer, Spot> spots = new TreeMap<>();
        for (int position = 0; position < count && !fixedWidth; position++) {
            spots.put(position, new Spot(position, 1, null, 0));
        }
        for (int i = 0; i < layout.format().parts().size(); i++) {
            Part part = layout.format().parts().get(i);
            int start = layout.position(i);
            int width = part.place().width();
            int items = !(part instanceof RepeatPart) ? 1 : part.span() == Part.VARIES ? count : part.span();
            for (int item = 0; start >= 0 && item < items && start + item * width < count; item++) {
                int position = start + item * width;
                if (item > 0 && layout.taken().get(position)) {
                    break;
                }
                spots.put(position, new Spot(position, width, ColumnSums.columnOf(part), item));
            }
        }
        return spots.values();
    }

    /** Whether each of its numbers is its column's sum. */
    public boolean agreesWith(ColumnSums sums) {
        return !claims.isEmpty() && claims.stream().allMatch(claim -> holds(claim, sums));
    }

    private static boolean holds(Claim claim, ColumnSums sums) {
        BigDecimal gap =
                claim.value.subtract(sums.total(claim.column, claim.item)).abs();
        return gap.signum() == 0
                || (claim.isDouble && gap.compareTo(DRIFT.add(claim.value.abs().multiply(RELATIVE_DRIFT))) < 0);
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
                    "This looks like a totals row, but its numbers cannot be checked, since they stand in unknown columns or in a flow, group or split. Declare such a column with type decimal, or match the row with a skip pattern.");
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

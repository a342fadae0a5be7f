package org.feedmill.parse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Cell;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Faults;
import org.feedmill.value.Spellings;
import org.feedmill.value.Sum;
import org.feedmill.value.Type;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A block's last row whose only text is a label such as Total. It is skipped if its numbers are the columns' sums. */
public final class TotalsRow {
    private static final Spellings LABELS = new Spellings();
    private static final Pattern LOOKS_LIKE_A_NUMBER =
            Pattern.compile("[-+(\\p{Sc}\\h]*+[.,]?\\d[\\d.,:'\\h]*+[-)%\\p{Sc}\\h]*+");

    static {
        String labels = "total|totals|grand total|sum|sums|subtotal|summe|gesamt|gesamtsumme|insgesamt|totaux|somme"
                + "|total général|totale|totales|total general|total geral|somma|suma|soma|totaal|som|razem|ogółem"
                + "|łącznie|celkem|součet|spolu|összesen|summa|totalt|i alt|yhteensä|kokku|kopā|iš viso|ukupno|skupaj"
                + "|toplam|σύνολο|итого|всего|сумма|разом|всього|общо|jumlah|合计|总计|合計|總計|総計|합계|총계|المجموع";
        for (String label : labels.split("\\|", -1)) {
            LABELS.add(label, 0);
        }
    }

    /** A number in the row; it has no value if its column is text, since then there is no sum to compare it with. */
    private record Claim(
            Column column, String text, @Nullable BigDecimal value) {}

    private final List<Claim> claims;

    private TotalsRow(List<Claim> claims) {
        this.claims = claims;
    }

    /** Where the row has a label such as Total, or -1. */
    static int labelPosition(RawBatch raw, int row) {
        byte[] text = raw.text();
        for (int position = 0; position < raw.cellCount(row); position++) {
            int cell = raw.firstCell(row) + position;
            int start = Utf8.trimStart(text, raw.cellStart(cell), raw.cellEnd(cell));
            int end = Utf8.trimEnd(text, start, raw.cellEnd(cell));
            if (end > start && text[end - 1] == ':') {
                end = Utf8.trimEnd(text, start, end - 1);
            }
            if (LABELS.find(text, start, end) != Spellings.NONE) {
                return position;
            }
        }
        return -1;
    }

    /** Gives null if the row has other text too, or nothing to do with numbers. */
    static @Nullable TotalsRow read(Table table, ColumnReader[] readers, Batch batch, int row) {
        RawBatch raw = batch.raw();
        int label = labelPosition(raw, row);
        Map<Integer, Column> columnsByPosition = new HashMap<>();
        table.columns()
                .forEach(column -> columnsByPosition.put(batch.layout(row).position(column.index()), column));
        List<Claim> claims = new ArrayList<>();
        boolean aboutNumbers =
                table.columns().stream().anyMatch(column -> column.type().type().addsUp());
        Cell cell = new Cell();
        cell.moveToRow(raw.text(), raw.line(row));
        for (int position = 0; position < raw.cellCount(row); position++) {
            cell.moveToTrimmed(
                    raw.cellStart(raw.firstCell(row) + position), raw.cellEnd(raw.firstCell(row) + position));

            Column column = columnsByPosition.get(position);
            if (position == label || cell.isEmpty() || (column != null && readers[column.index()].isEmpty(cell))) {
                continue;
            }
            Type type = column == null ? Type.TEXT : column.type().type();
            if (column != null && type.addsUp()) {
                Value value = new Value();
                if (!readers[column.index()].analyze(cell, value)) {
                    return null;
                }
                Sum stated = new Sum();
                stated.add(type, value);
                claims.add(new Claim(column, cell.excerpt(), stated.total()));
            } else if (type != Type.TEXT
                    || !LOOKS_LIKE_A_NUMBER.matcher(cell.toString()).matches()) {
                return null;
            } else if (column != null) {
                claims.add(new Claim(column, cell.excerpt(), null));
            }
            aboutNumbers = true;
        }
        return aboutNumbers ? new TotalsRow(claims) : null;
    }

    /** Adds a fault for each number that is not its column's sum. */
    public void check(ColumnSums sums, Faults faults) {
        boolean anyComparable = claims.stream().anyMatch(claim -> claim.value != null);
        for (Claim claim : claims) {
            if (claim.value == null && !anyComparable) {
                mismatch(
                        claim,
                        "This looks like a totals row, but the column is text, so it has no sum to compare. Give it"
                                + " type decimal, or match the row with a skip pattern.",
                        faults);
            } else if (claim.value != null && claim.value.compareTo(sums.total(claim.column)) != 0) {
                mismatch(
                        claim,
                        "The totals row says '" + claim.text + "', but the rows above add up to "
                                + sums.total(claim.column).toPlainString()
                                + (claim.column.type().type() == Type.DURATION ? " seconds" : "")
                                + ". Look for a missing or damaged row, or correct the total.",
                        faults);
            }
        }
    }

    private static void mismatch(Claim claim, String message, Faults faults) {
        faults.add(
                claim.column.index(), claim.column.label(), claim.text, Stage.PARSE, ErrorCode.TOTAL_MISMATCH, message);
    }
}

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

    /** A number in the row, in a column that has a sum. */
    private record Claim(Column column, String text, BigDecimal value) {}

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

    /** Gives null if the row is data: it is too long, or has other text, or no number that could be a total. */
    static @Nullable TotalsRow read(Table table, ColumnReader[] readers, Batch batch, int row) {
        RawBatch raw = batch.raw();
        if (!table.isEmptyFrom(raw, row, batch.layout(row).width())) {
            return null;
        }
        int label = labelPosition(raw, row);
        Map<Integer, Column> columnsByPosition = new HashMap<>();
        table.columns()
                .forEach(column -> columnsByPosition.put(batch.layout(row).position(column.index()), column));
        List<Claim> claims = new ArrayList<>();
        boolean numberInTextColumn = false;
        boolean numberInUnknownColumn = false;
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
            } else {
                numberInTextColumn |= column != null;
                numberInUnknownColumn |= column == null;
            }
        }
        return !claims.isEmpty() || (numberInUnknownColumn && !numberInTextColumn) ? new TotalsRow(claims) : null;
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
                    "This looks like a totals row, but its numbers stand in columns that the template lacks, so they cannot be checked. Add such a column with type decimal, or match the row with a skip pattern.");
        }
        for (Claim claim : claims) {
            if (claim.value.compareTo(sums.total(claim.column)) != 0) {
                faults.add(
                        claim.column.index(),
                        claim.column.label(),
                        claim.text,
                        Stage.PARSE,
                        ErrorCode.TOTAL_MISMATCH,
                        "The totals row says '" + claim.text + "', but the rows above add up to "
                                + sums.total(claim.column).toPlainString()
                                + (claim.column.type().type() == Type.DURATION ? " seconds" : "")
                                + ". Look for a missing or damaged row, or correct the total.");
            }
        }
    }
}

package org.feedmill.parse;

import java.util.Currency;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Spellings;
import org.feedmill.value.Utf8;

/** How far a cell's text says that its row holds totals. Each says more than the one before. */
public enum TotalsLabel {
    NONE,
    /** It starts with a label, as a company's name may. */
    LOOSE,
    PLAIN,
    /** It tells one total from another, as Subtotal and Grand Total do. */
    RANKED;

    private static final Pattern AFTER_A_LABEL = Pattern.compile("\\h*+\\(?(?:\\p{Sc}|([A-Z]{3}))?\\)?\\h*+:?");
    private static final int OF_PLAIN = 0;
    private static final int OF_RANKED = 1;
    private static final Spellings LABELS = new Spellings();

    static {
        add(
                OF_PLAIN,
                "total|totals|total amount|sum|sums|summe|gesamt|insgesamt|ergebnis|totaux|somme|totale|totales|somma"
                        + "|suma|soma|totaal|som|razem|ogółem|łącznie|celkem|součet|spolu|összesen|summa|totalt|i alt|yhteensä"
                        + "|kokku|kopā|iš viso|ukupno|skupaj|toplam|σύνολο|итого|всего|сумма|разом|всього|общо|jumlah|合计|合計"
                        + "|합계|المجموع");
        add(
                OF_RANKED,
                "subtotal|sub-total|sub total|grand total|overall total|total result|zwischensumme|gesamtsumme"
                        + "|endsumme|gesamtergebnis|sous-total|total général|total general|total geral|subtotale"
                        + "|totale complessivo|subtotaal|eindtotaal|suma końcowa|celkový součet|végösszeg|totalsumma"
                        + "|genel toplam|общий итог|小计|小計|总计|總計|総計|소계|총계");
    }

    private static void add(int meaning, String labels) {
        for (String label : labels.split("\\|", -1)) {
            LABELS.add(label, meaning);
        }
    }

    /** The most that any of the row's cells says. */
    static TotalsLabel in(RawBatch raw, int row) {
        TotalsLabel most = NONE;
        for (int position = 0; raw.kind(row) == RowKind.CELLS && position < raw.cellCount(row); position++) {
            int cell = raw.firstCell(row) + position;
            TotalsLabel own = of(raw.text(), raw.cellStart(cell), raw.cellEnd(cell));
            most = own.compareTo(most) > 0 ? own : most;
        }
        return most;
    }

    /** A currency and a colon may follow the label. */
    public static TotalsLabel of(byte[] text, int from, int to) {
        int start = Utf8.trimStart(text, from, to);
        int end = Utf8.trimEnd(text, start, to);
        int labelEnd = LABELS.endOfLongest(text, start, end);
        if (labelEnd == Spellings.NONE
                || (labelEnd < end && Character.isLetterOrDigit(Utf8.codePointAt(text, labelEnd)))) {
            return NONE;
        }
        Matcher rest = AFTER_A_LABEL.matcher(Utf8.string(text, labelEnd, end));
        if (!rest.matches() || (rest.group(1) != null && !Currencies.CODES.contains(rest.group(1)))) {
            return LOOSE;
        }
        return LABELS.find(text, start, labelEnd) == OF_RANKED ? RANKED : PLAIN;
    }

    /** Few files need the list, which takes time to load. */
    private static final class Currencies {
        static final Set<String> CODES = Currency.getAvailableCurrencies().stream()
                .map(Currency::getCurrencyCode)
                .collect(Collectors.toUnmodifiableSet());
    }
}

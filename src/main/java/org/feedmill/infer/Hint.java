package org.feedmill.infer;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a heading says of figures that could be either of two things. */
enum Hint {
    CODE(
            "phone|tel|telephone|telefon|mobile|msisdn|fax|zip|zipcode|postcode|postal|plz|code|sku|ean|isbn|pin|account|konto|version"),
    DATE("date|day|datum|fecha|jour"),
    AMOUNT(
            "amount|total|sum|net|gross|budget|revenue|balance|price|cost|fee|debit|credit|withdrawals?|deposits?|betrag|saldo|preis|montant|solde|prix|importe|kwota|bedrag"),
    DURATION("duration|elapsed|length|dauer|durée|duración"),
    KEY("id|no|nr|number|ref|reference"),
    NONE("");

    private final Pattern words;

    Hint(String words) {
        this.words = Pattern.compile(words);
    }

    /** The last word that says anything counts, as in "Account balance" and "Credit account". */
    static Hint of(String heading) {
        return Labels.words(heading).stream()
                .flatMap(word -> Stream.of(values())
                        .filter(hint -> hint.words
                                .matcher(word.toLowerCase(Locale.ROOT))
                                .matches()))
                .reduce((earlier, later) -> earlier == CODE && later == KEY ? CODE : later)
                .orElse(NONE);
    }
}

package org.feedmill.bench;

import java.util.List;

/** Made-up company names of at most 24 characters. About one in seven has a letter that is not ASCII. */
public final class Companies {
    private static final List<String> NAMES = Dice.words(
            "Example Sample Placeholder Dummy Madeup Fictional Imaginary Pretend Mock Specimen Unreal Notional"
                    + " Przykład Přízrak");
    private static final List<String> TRADES =
            Dice.words("Steel Foods Freight Textiles Software Books Energy Hotels Tools Pharma Motors Paper");
    private static final List<String> FORMS = Dice.words("Ltd Inc AG SA BV Oy");

    private Companies() {}

    public static String pick(Dice dice) {
        return dice.pick(NAMES) + " " + dice.pick(TRADES) + " " + dice.pick(FORMS);
    }
}

package org.feedmill.analyze;

import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;

/**
 * The country whose numbers a column may spell without a plus.
 *
 * @param takesForeignDigits whether a foreign number that has lost its plus is apt to pass for a local one that has lost
 *     its leading 0, as in Germany, where numbers have almost any length
 */
record PhoneRegion(String code, boolean takesForeignDigits) {

    static PhoneRegion read(Setting setting) {
        PhoneNumberUtil library = PhoneNumberUtil.getInstance();
        String code = setting.text().toUpperCase(Locale.ROOT);
        if (!library.getSupportedRegions().contains(code)) {
            throw setting.error("unknown region '" + setting.text() + "'. Did you mean '"
                    + nearest(code, library.getSupportedRegions())
                    + "'? A region is a country's two-letter ISO 3166 code.");
        }
        PhoneNumber longer = new PhoneNumber().mergeFrom(library.getExampleNumber(code));
        longer.setNationalNumber(longer.getNationalNumber() * 10);
        return new PhoneRegion(
                code, library.getNddPrefixForRegion(code, true) != null && library.isValidNumber(longer));
    }

    /** Dozens of codes are one letter away from any other, so a country's name or its usual short form is tried too. */
    private static String nearest(String wrong, Set<String> codes) {
        Map<String, String> byName = new HashMap<>(Map.of("UK", "GB", "EL", "GR", "USA", "US"));
        for (String code : codes) {
            byName.put(code, code);
            byName.put(new Locale.Builder().setRegion(code).build().getDisplayCountry(Locale.ENGLISH), code);
        }
        return Names.nearest(wrong, byName.keySet()).map(byName::get).orElseThrow();
    }
}

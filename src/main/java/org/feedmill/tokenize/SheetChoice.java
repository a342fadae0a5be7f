package org.feedmill.tokenize;

import java.text.Normalizer;
import java.util.List;
import org.feedmill.config.Sheet;

/**
 * The sheets that a template asks for.
 *
 * @param names those that it names
 * @param takesOthers whether it looks in the rest too
 */
public record SheetChoice(List<String> names, boolean takesOthers) {
    static final SheetChoice ANY = new SheetChoice(List.of(), true);

    boolean names(Sheet sheet) {
        return names.stream().anyMatch(name -> isNamed(sheet, name));
    }

    /** Letter case does not count, as in Excel. An archive's entry may be named without its folders or its extension, or in full after a slash. */
    public static boolean isNamed(Sheet sheet, String name) {
        String own = sheet.name();
        if (own == null) {
            return false;
        }
        String bare = own.substring(own.lastIndexOf('/') + 1);
        return isSame(own, name)
                || (!sheet.isGrid()
                        && (isSame("/" + own, name)
                                || isSame(bare, name)
                                || isSame(bare.replaceFirst("(?i)\\.[^.]*(\\.gz)?$", ""), name)));
    }

    private static boolean isSame(String one, String other) {
        return Normalizer.normalize(one.strip(), Normalizer.Form.NFKC)
                .equalsIgnoreCase(Normalizer.normalize(other.strip(), Normalizer.Form.NFKC));
    }
}

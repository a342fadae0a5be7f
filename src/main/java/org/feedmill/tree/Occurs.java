package org.feedmill.tree;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.config.Setting;

/** How often a kind of record may stand in its parent. */
public record Occurs(long least, long most) {
    public static final Occurs ANY = new Occurs(0, Long.MAX_VALUE);

    private static final Pattern FORM = Pattern.compile("(\\d{1,18})(?: ?\\.\\. ?(\\d{0,18}))?");

    public static Occurs read(Setting setting) {
        Matcher form = FORM.matcher(setting.text());
        if (form.matches()) {
            String most = Objects.requireNonNullElse(form.group(2), form.group(1));
            Occurs occurs = new Occurs(Long.parseLong(form.group(1)), most.isEmpty() ? ANY.most : Long.parseLong(most));
            if (occurs.most >= Math.max(occurs.least, 1)) {
                return occurs;
            }
        }
        throw setting.expected("a count or a range, such as 1, 0..1, 1.. or 2..5");
    }
}

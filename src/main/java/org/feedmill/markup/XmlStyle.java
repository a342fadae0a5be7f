package org.feedmill.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Optional;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** The keys of {@code output} that say how XML is spelt. One that is absent is a stylesheet's to decide, or has its default. */
public record XmlStyle(Optional<Charset> encoding, Optional<Boolean> declaration, Optional<Integer> indent) {
    private static final int USUAL_INDENT = 2;
    private static final int WIDEST_INDENT = 16;

    public static XmlStyle read(Section output) {
        return new XmlStyle(
                output.find("encoding").map(XmlStyle::encoding),
                output.find("declaration").map(Setting::flag),
                output.find("indent").map(XmlStyle::indent));
    }

    private static Charset encoding(Setting setting) {
        try {
            Charset charset = Charset.forName(setting.text());
            if (charset.canEncode() && charset.newEncoder().canEncode("<?xml &#0;/>=\"")) {
                return charset;
            }
        } catch (IllegalArgumentException unknown) {
            // The same words suit both.
        }
        throw setting.expected("an encoding such as UTF-8, ISO-8859-1 or windows-1250");
    }

    private static int indent(Setting setting) {
        return setting.text().matches("\\d+") ? setting.number(0, WIDEST_INDENT) : setting.flag() ? USUAL_INDENT : 0;
    }

    public Charset charset() {
        return encoding.orElse(UTF_8);
    }

    public int spaces() {
        return indent.orElse(0);
    }

    /** What stands before the root. */
    public String prolog() {
        return declaration.orElse(true)
                ? "<?xml version=\"1.0\" encoding=\"" + charset().name() + "\"?>\n"
                : "";
    }

    /** Only text and values can have character references. */
    public void requireWritable(String name, Setting at) {
        if (!charset().newEncoder().canEncode(name)) {
            throw at.error(
                    "the name '" + name + "' cannot be written in " + charset().name() + ". Change one of them.");
        }
    }
}

package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** The {@code encoding} of a text file. */
public final class Encodings {
    private Encodings() {}

    static Charset read(Section options) {
        return options.find("encoding").map(Encodings::charset).orElse(UTF_8);
    }

    static boolean isEbcdic(Charset charset) {
        return new String(new byte[] {0x40, (byte) 0xF0}, charset).equals(" 0");
    }

    public static Charset charset(Setting setting) {
        try {
            return Charset.forName(setting.text());
        } catch (IllegalArgumentException e) {
            throw setting.error(Names.unknown(
                    "encoding", setting.text(), Charset.availableCharsets().keySet()));
        }
    }
}

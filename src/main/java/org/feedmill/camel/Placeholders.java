package org.feedmill.camel;

import java.util.Objects;
import java.util.Optional;
import org.apache.camel.CamelContext;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** Fills in Camel's {@code {{placeholders}}} in settings. */
record Placeholders(CamelContext camel) {
    Setting fill(Setting setting) {
        return setting.withText(textOf(setting));
    }

    String textOf(Setting setting) {
        try {
            return Objects.toString(camel.resolvePropertyPlaceholders(setting.text()), "");
        } catch (IllegalArgumentException _) {
            throw setting.error("a {{placeholder}} in '" + setting.key()
                    + "' has no value. Set it, or give it a default, as in {{env:INBOX:data/inbox}}.");
        }
    }

    /** A key that has no value, or whose placeholders give nothing, counts as absent. */
    Optional<Setting> find(Section section, String key) {
        return section.find(key)
                .filter(setting -> !setting.textOrEmpty().isEmpty())
                .map(setting -> setting.withText(textOf(setting).strip()))
                .filter(setting -> !setting.textOrEmpty().isEmpty());
    }
}

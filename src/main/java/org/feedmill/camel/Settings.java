package org.feedmill.camel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Secrets;
import org.feedmill.ledger.JdbcUrl;
import org.feedmill.ledger.LedgerSettings;

/** {@code routes/feedmill.yaml}, which holds what all feeds share. */
final class Settings {
    static final String NAME = "feedmill.yaml";

    private static final Duration SHORTEST_LEASE = Duration.ofSeconds(1);
    private static final Duration LONGEST_LEASE = Duration.ofDays(1);

    private Settings() {}

    static Section of(Path routes) {
        Path file = routes.resolve(NAME);
        return Files.exists(file) ? section(Setting.read(file)) : Section.empty();
    }

    static Section section(Setting whole) {
        return whole.section("ledger", "data", "lease", "console");
    }

    static LedgerSettings read(Section section, CamelContext camel, Secrets secrets) {
        Placeholders placeholders = new Placeholders(camel);
        return new LedgerSettings(
                placeholders
                        .find(section, "data")
                        .map(setting -> Path.of(setting.text()))
                        .orElse(LedgerSettings.USUAL_DATA),
                placeholders
                        .find(section, "ledger")
                        .map(setting -> shared(setting, secrets))
                        .orElse(null),
                placeholders.find(section, "lease").map(Settings::lease).orElse(LedgerSettings.USUAL_LEASE));
    }

    private static JdbcUrl shared(Setting setting, Secrets secrets) {
        JdbcUrl url = jdbcUrl(setting, secrets);
        if (!url.isPostgres()) {
            throw setting.error("'ledger' takes a PostgreSQL URL. Leave it out for the embedded ledger.");
        }
        return url;
    }

    /** Its placeholders must be filled in. */
    static JdbcUrl jdbcUrl(Setting setting, Secrets secrets) {
        try {
            JdbcUrl url = JdbcUrl.of(secrets.learn(setting.textOrEmpty()));
            if (!url.hasDriver()) {
                throw setting.error("no JDBC driver takes the URL in '" + setting.key()
                        + "'. Check it, or put the driver's jar on the class path, or into FEEDMILL_PLUGINS.");
            }
            return url;
        } catch (IllegalArgumentException e) {
            throw setting.error("'" + setting.key()
                    + "' takes a URL such as jdbc:postgresql://HOST/DATABASE?user=USER&password=PASSWORD,"
                    + " with any % & + or ? of the password written as %25, %26, %2B or %3F.");
        }
    }

    private static Duration lease(Setting setting) {
        if (setting.duration().compareTo(SHORTEST_LEASE) < 0
                || setting.duration().compareTo(LONGEST_LEASE) > 0) {
            throw setting.expected("a time from 1s to 24h");
        }
        return setting.duration();
    }
}

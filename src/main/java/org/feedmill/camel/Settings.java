package org.feedmill.camel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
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

    /** A key whose placeholders give nothing counts as absent. */
    static LedgerSettings read(Section section, CamelContext camel, Secrets secrets) {
        Function<String, Optional<Setting>> given = key -> section.find(key)
                .filter(setting -> !setting.textOrEmpty().isEmpty()
                        && !Uri.resolve(setting, camel).isBlank());
        return new LedgerSettings(
                given.apply("data")
                        .map(setting -> Path.of(Uri.resolve(setting, camel)))
                        .orElse(LedgerSettings.USUAL_DATA),
                given.apply("ledger")
                        .map(setting -> shared(setting, camel, secrets))
                        .orElse(null),
                given.apply("lease")
                        .map(setting -> lease(setting.withText(Uri.resolve(setting, camel))))
                        .orElse(LedgerSettings.USUAL_LEASE));
    }

    private static JdbcUrl shared(Setting setting, CamelContext camel, Secrets secrets) {
        JdbcUrl url = jdbcUrl(setting, camel, secrets);
        if (!url.isPostgres()) {
            throw setting.error("'ledger' takes a PostgreSQL URL. Leave it out for the embedded ledger.");
        }
        return url;
    }

    static JdbcUrl jdbcUrl(Setting setting, CamelContext camel, Secrets secrets) {
        try {
            JdbcUrl url = JdbcUrl.of(secrets.learn(Uri.resolve(setting, camel)));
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

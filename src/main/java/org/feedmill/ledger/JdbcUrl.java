package org.feedmill.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A database's address. Its secrets are kept apart from the URL, since drivers repeat that in their messages. */
public final class JdbcUrl {
    private static final String HOST = "(?:\\[[\\p{XDigit}:.]+]|[^:@/?,]*)(?::\\d+)?";
    private static final Pattern POSTGRES = Pattern.compile(
            "(?:jdbc:)?postgres(?:ql)?://(?:([^:@/?]*)(?::([^?]*))?@)?(" + HOST + "(?:," + HOST
                    + ")*(?:/[^?@]*)?)(?:\\?(.*))?",
            Pattern.DOTALL);

    private final String url;
    private final Properties properties = new Properties();

    private JdbcUrl(String url) {
        this.url = url;
    }

    /**
     * Reads a JDBC URL, or PostgreSQL's own form, {@code postgresql://USER:PASSWORD@HOST/DATABASE}.
     *
     * @throws IllegalArgumentException if it is neither
     */
    public static JdbcUrl of(String text) {
        Matcher parts = POSTGRES.matcher(text);
        if (!parts.matches()) {
            if (!text.startsWith("jdbc:") || text.startsWith("jdbc:postgresql://")) {
                throw new IllegalArgumentException("not a database's URL");
            }
            return new JdbcUrl(text);
        }
        JdbcUrl postgres = new JdbcUrl("jdbc:postgresql://" + parts.group(3));
        postgres.properties.setProperty("tcpKeepAlive", "true");
        postgres.properties.setProperty("loginTimeout", "15");
        postgres.set("user", parts.group(1) == null ? null : parts.group(1).replace("+", "%2B"));
        postgres.set("password", parts.group(2) == null ? null : parts.group(2).replace("+", "%2B"));
        for (String option : StringUtils.split(Objects.toString(parts.group(4), ""), '&')) {
            postgres.set(StringUtils.substringBefore(option, "="), StringUtils.substringAfter(option, "="));
        }
        return postgres;
    }

    private void set(String property, @Nullable String encoded) {
        if (encoded != null) {
            properties.setProperty(property, URLDecoder.decode(encoded, UTF_8));
        }
    }

    static JdbcUrl ofFile(Path sqlite) {
        JdbcUrl file = new JdbcUrl("jdbc:sqlite:" + sqlite.toUri());
        // The driver would prepare and run a query after each insert.
        file.properties.setProperty("jdbc.get_generated_keys", "false");
        return file;
    }

    /** Whether a driver on the class path takes it. */
    public boolean hasDriver() {
        try {
            return DriverManager.getDriver(url) != null;
        } catch (SQLException none) {
            return false;
        }
    }

    public boolean isPostgres() {
        return url.startsWith("jdbc:postgresql:");
    }

    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url, properties);
    }
}

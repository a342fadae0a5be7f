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

    private static final String SOCKET_TIMEOUT = "socketTimeout";
    private static final String LOGIN_SECONDS = "15";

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
        if (parts.group(3).contains(",")) {
            // The driver would take the first host that answers, even a standby.
            postgres.properties.setProperty("targetServerType", "primary");
            // All hosts share this time, so one that is silent would leave the others a millisecond each.
            postgres.properties.setProperty("connectTimeout", "0");
        }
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
        } catch (SQLException _) {
            return false;
        }
    }

    public boolean isPostgres() {
        return url.startsWith("jdbc:postgresql:");
    }

    /** The connection has a network timeout only if the URL sets one. */
    public Connection connect() throws SQLException {
        if (url.startsWith("jdbc:sqlite:")) {
            return connectToSqlite();
        }
        if (!isPostgres() || properties.containsKey(SOCKET_TIMEOUT)) {
            return DriverManager.getConnection(url, properties);
        }
        // The driver's loginTimeout would leave a thread waiting for a silent host, and never try the next.
        Properties impatient = new Properties(properties);
        impatient.setProperty(SOCKET_TIMEOUT, LOGIN_SECONDS);
        Connection opened = DriverManager.getConnection(url, impatient);
        opened.setNetworkTimeout(Runnable::run, 0);
        return opened;
    }

    /** A driver with no native library gives no reason the first time, and an {@link Error} each later time. */
    private Connection connectToSqlite() throws SQLException {
        try {
            return DriverManager.getConnection(url, properties);
        } catch (SQLException | UnsatisfiedLinkError e) {
            if (e instanceof UnsatisfiedLinkError
                    || String.valueOf(e.getCause()).contains("No native library found")) {
                throw new SQLException(
                        "SQLite's native library cannot be run from the temporary folder. Name a folder that allows that, with"
                                + " JAVA_OPTS=-Dorg.sqlite.tmpdir=FOLDER.",
                        e);
            }
            throw e;
        }
    }

    /** A query after which PostgreSQL answers a commit only once that is on disk, in this transaction or in the whole session. */
    public static String durableCommits(boolean inThisTransaction) {
        return "select set_config('synchronous_commit', 'local', " + inThisTransaction
                + ") where current_setting('synchronous_commit') = 'off'";
    }
}

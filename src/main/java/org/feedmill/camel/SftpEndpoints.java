package org.feedmill.camel;

import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.component.file.remote.SftpConfiguration;
import org.apache.camel.component.file.remote.SftpEndpoint;
import org.apache.camel.component.file.remote.SftpOperations;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.store.SftpConnection;
import org.feedmill.store.SftpStore;
import org.feedmill.store.Store;

/** Makes a store of an {@code sftp:} URI. Camel sets up the session, with its keys, known hosts and proxy. */
final class SftpEndpoints {
    /** Camel's other options would move, lock or name files behind the feed's back. */
    static final List<String> OPTIONS = List.of(
            "username",
            "password",
            "privateKeyFile",
            "privateKeyUri",
            "privateKey",
            "privateKeyPassphrase",
            "keyPair",
            "certFile",
            "certUri",
            "certBytes",
            "knownHostsFile",
            "knownHostsUri",
            "knownHosts",
            "useUserKnownHostsFile",
            "strictHostKeyChecking",
            "preferredAuthentications",
            "ciphers",
            "keyExchangeProtocols",
            "serverHostKeys",
            "publicKeyAcceptedAlgorithms",
            "compression",
            "proxy",
            "bindAddress",
            "connectTimeout",
            "soTimeout",
            "serverAliveInterval",
            "serverAliveCountMax",
            "filenameEncoding",
            "jschLoggingLevel",
            "binary");

    /** A server that has gone without a word is noticed after a minute. */
    private static final int ALIVE_MILLIS = 15_000;

    private static final int ALIVE_COUNT = 3;
    private static final int LAST_PORT = 65_535;
    private static final Pattern PARTS = Pattern.compile("(?s)sftp:(?://)?(?:(?<login>[^/?]*)@)?"
            + "(?:\\[(?<ipv6>[^]/?]+)]|(?<host>[^\\[:/?@]+))(?<port>:\\d{1,5})?"
            + "(?:/(?<root>/+)?(?<folder>[^?]*))?(?<options>\\?.*)?");

    private final Uri uri;
    private final String host;
    private final boolean startsFromRoot;
    private final SftpEndpoint endpoint;

    /**
     * Camel would start every folder from the user's own, and finds no host in an IPv6 address, in a name with {@code _} or after a
     * user with {@code @}. So it reads only the rest.
     */
    SftpEndpoints(Uri uri) {
        Matcher parts = PARTS.matcher(uri.resolved());
        if (!parts.matches()) {
            throw uri.error("is not a valid sftp: URI. Write it as sftp://USER@HOST:PORT/FOLDER?password=RAW(...).");
        }
        UnaryOperator<String> part = name -> Objects.toString(parts.group(name), "");
        String login = part.apply("login").replace("@", "%40");
        String rest = "sftp://" + (login.isEmpty() ? "" : login + "@") + "host" + part.apply("port") + "/"
                + part.apply("folder") + part.apply("options");
        this.uri = uri;
        this.host = part.apply("ipv6") + part.apply("host");
        this.startsFromRoot = parts.group("root") != null;
        this.endpoint = new Uri(uri.setting(), rest, uri.camel()).endpoint(SftpEndpoint.class);
        check(endpoint.getConfiguration());
    }

    private void check(SftpConfiguration settings) {
        if (settings.getUsername() == null) {
            throw uri.error("names no user. Write it as sftp://USER@HOST/FOLDER.");
        }
        if (settings.getPort() > LAST_PORT) {
            throw uri.error("has a port above " + LAST_PORT + ".");
        }
        if (!Charset.isSupported(encodingOf(settings))) {
            throw uri.error("has a filenameEncoding that Java does not know.");
        }
        // JSch takes any word that it does not know, such as true, for no.
        if (!String.valueOf(settings.getStrictHostKeyChecking()).matches("yes|no")) {
            throw uri.error("has the option strictHostKeyChecking, which takes yes or no.");
        }
    }

    private static String encodingOf(SftpConfiguration settings) {
        return Objects.requireNonNullElse(settings.getFilenameEncoding(), "UTF-8");
    }

    /** For its options alone. It does not know the host. */
    GenericFileEndpoint<?> endpoint() {
        return endpoint;
    }

    Store store() {
        SftpConfiguration settings = endpoint.getConfiguration();
        SftpConnection.Settings way = new SftpConnection.Settings(
                "sftp://" + settings.getUsername() + "@" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                        + settings.getPort(),
                StringUtils.trimToNull(settings.getBindAddress()),
                settings.getConnectTimeout(),
                Duration.ofMillis(settings.getSoTimeout()),
                Charset.forName(encodingOf(settings)));
        return new SftpStore(
                new SftpConnection(way, new Sessions()),
                (startsFromRoot ? "/" : "") + Objects.toString(settings.getDirectory(), ""));
    }

    /** Feedmill's defaults go on the session, as the application's own routes may share the endpoint. */
    private final class Sessions extends SftpOperations implements SftpConnection.Sessions {
        Sessions() {
            super(SftpEndpoints.this.endpoint.getProxy());
            setEndpoint(SftpEndpoints.this.endpoint);
        }

        @Override
        public Session create() throws JSchException {
            Session session = createSession(SftpEndpoints.this.endpoint.getConfiguration());
            session.setHost(host);
            if (!uri.has("strictHostKeyChecking")) {
                session.setConfig("StrictHostKeyChecking", "yes");
            }
            if (!uri.has("serverAliveInterval")) {
                session.setServerAliveInterval(ALIVE_MILLIS);
                if (!uri.has("serverAliveCountMax")) {
                    session.setServerAliveCountMax(ALIVE_COUNT);
                }
            }
            return session;
        }
    }
}

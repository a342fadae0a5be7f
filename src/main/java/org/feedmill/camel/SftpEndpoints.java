package org.feedmill.camel;

import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.apache.camel.component.file.remote.SftpConfiguration;
import org.apache.camel.component.file.remote.SftpEndpoint;
import org.apache.camel.component.file.remote.SftpOperations;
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
            "serverAliveInterval",
            "serverAliveCountMax",
            "filenameEncoding",
            "jschLoggingLevel",
            "binary");

    /** A server that has gone without a word is noticed after a minute. */
    private static final int ALIVE_MILLIS = 15_000;

    private static final int ALIVE_COUNT = 3;

    private SftpEndpoints() {}

    static Store store(Uri uri) {
        SftpEndpoint endpoint = uri.endpoint(SftpEndpoint.class);
        SftpConfiguration settings = endpoint.getConfiguration();
        if (!uri.has("strictHostKeyChecking")) {
            settings.setStrictHostKeyChecking("yes");
        }
        if (!uri.has("serverAliveInterval")) {
            settings.setServerAliveInterval(ALIVE_MILLIS);
            settings.setServerAliveCountMax(ALIVE_COUNT);
        }
        String encoding = Objects.requireNonNullElse(settings.getFilenameEncoding(), "UTF-8");
        if (!Charset.isSupported(encoding)) {
            throw uri.error("has a filenameEncoding that Java does not know.");
        }
        if (settings.getUsername() == null) {
            throw uri.error("names no user. Write it as sftp://USER@HOST/FOLDER.");
        }
        return new SftpStore(
                "sftp://" + settings.getUsername() + "@" + settings.getHost() + ":" + settings.getPort(),
                Objects.toString(settings.getDirectory(), ""),
                new Sessions(endpoint),
                settings.getConnectTimeout(),
                Charset.forName(encoding));
    }

    private static final class Sessions extends SftpOperations implements SftpStore.Sessions {
        private final SftpConfiguration settings;

        Sessions(SftpEndpoint endpoint) {
            super(endpoint.getProxy());
            this.settings = endpoint.getConfiguration();
            setEndpoint(endpoint);
        }

        @Override
        public Session create() throws JSchException {
            return createSession(settings);
        }
    }
}

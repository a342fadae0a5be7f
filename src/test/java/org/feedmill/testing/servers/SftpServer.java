package org.feedmill.testing.servers;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.jspecify.annotations.Nullable;

/** A real SFTP server over a folder, behind a {@link Relay}. */
public final class SftpServer implements AutoCloseable {
    public static final String USER = "partner";

    /** Holds the characters that a URI treats specially, and is easy to find where it leaks. */
    public static final String PASSWORD = "Sftp&Quince+Heron%7Zq";

    private final ServerFolder keys;
    private final SshServer server;
    private final Relay relay;
    private final AtomicReference<@Nullable Predicate<String>> renameToLose = new AtomicReference<>();
    private final AtomicInteger repliesLost = new AtomicInteger();

    private SftpServer(Path root, SftpSubsystemFactory sftp) throws IOException, GeneralSecurityException {
        KeyPair hostKey = newKey();
        KeyPair clientKey = newKey();
        sftp.addSftpEventListener(new RenameWatcher());

        server = SshServer.setUpDefaultServer();
        server.setHost(Loopback.HOST);
        server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        server.setPasswordAuthenticator((user, password, session) -> USER.equals(user) && PASSWORD.equals(password));
        server.setPublickeyAuthenticator(
                (user, key, session) -> USER.equals(user) && KeyUtils.compareKeys(key, clientKey.getPublic()));
        server.setFileSystemFactory(new VirtualFileSystemFactory(Files.createDirectories(root.toAbsolutePath())));
        server.setSubsystemFactories(List.of(sftp));
        server.start();
        relay = Relay.to(server.getPort());

        keys = ServerFolder.create("sftp");
        Files.writeString(
                knownHosts(),
                "[" + Loopback.HOST + "]:" + port() + " " + PublicKeyEntry.toString(hostKey.getPublic()) + "\n");
        try (OutputStream out = Files.newOutputStream(privateKey())) {
            OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(clientKey, USER, null, out);
        }
    }

    public static SftpServer start(Path root) {
        return start(root, new SftpSubsystemFactory());
    }

    public static SftpServer startReadOnly(Path root) {
        ReadOnlyFiles readOnly = new ReadOnlyFiles();
        SftpSubsystemFactory sftp = new SftpSubsystemFactory();
        sftp.setFileSystemAccessor(readOnly);
        sftp.addSftpEventListener(readOnly);
        return start(root, sftp);
    }

    /** A server whose handling of files the test has set up. */
    public static SftpServer start(Path root, SftpSubsystemFactory sftp) {
        try {
            return new SftpServer(root, sftp);
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException("The SFTP server did not start.", e);
        }
    }

    public int port() {
        return relay.port();
    }

    public Path knownHosts() {
        return keys.path().resolve("known_hosts");
    }

    /** A key that the server accepts for {@link #USER}. It has no passphrase. */
    public Path privateKey() {
        return keys.path().resolve("id_ecdsa");
    }

    /** The Camel URI of a folder under the root, with the password and the host's key. */
    public String uri(String folder) {
        return "sftp://%s:%d/%s?username=%s&password=RAW(%s)&knownHostsFile=%s&useUserKnownHostsFile=false"
                .formatted(Loopback.HOST, port(), folder, USER, PASSWORD, knownHosts());
    }

    public void down() {
        relay.down();
    }

    public void up() {
        relay.up();
    }

    /** The next rename to a path that matches, such as {@code /out/a.csv}, takes effect, but its reply is lost. */
    public void loseNextRenameReply(Predicate<String> newPath) {
        renameToLose.set(newPath);
    }

    public int repliesLost() {
        return repliesLost.get();
    }

    @Override
    public void close() {
        try (keys;
                relay) {
            server.stop(true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static KeyPair newKey() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        return generator.generateKeyPair();
    }

    /** The relay sees only encrypted bytes, so the server itself must cut the session. */
    private final class RenameWatcher implements SftpEventListener {
        @Override
        public void moved(
                ServerSession session,
                Path from,
                Path to,
                Collection<CopyOption> options,
                @Nullable Throwable failure) {
            Predicate<String> newPath = renameToLose.get();
            if (failure == null
                    && newPath != null
                    && newPath.test(to.toString())
                    && renameToLose.compareAndSet(newPath, null)) {
                repliesLost.incrementAndGet();
                session.close(true);
            }
        }
    }
}

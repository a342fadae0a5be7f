package org.feedmill.store;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.JSchHostKeyException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpException;
import com.jcraft.jsch.SocketFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The way to an SFTP server, for one thread at a time. It connects when it is first used, and again after a fault. */
public final class SftpConnection implements AutoCloseable {
    /** As many as OpenSSH's client has. With JSch's 16, a transfer mostly waits for replies. */
    private static final int REQUESTS_IN_FLIGHT = 64;

    /** Gives a session that is set up, and not yet connected. */
    @FunctionalInterface
    public interface Sessions {
        Session create() throws JSchException;
    }

    /**
     * How to reach a server.
     *
     * @param server as in {@code sftp://USER@HOST:PORT}
     * @param bindAddress the address of this machine to connect from, if not any
     * @param patience how long a request may go unanswered; zero for ever
     * @param names the encoding of its files' names
     */
    public record Settings(
            String server, @Nullable String bindAddress, int connectMillis, Duration patience, Charset names) {}

    @FunctionalInterface
    interface Call<T> {
        T on(ChannelSftp sftp) throws SftpException;
    }

    private final Settings settings;
    private final Sessions sessions;
    private final Watchdog watchdog;
    private volatile @Nullable Socket socket;
    private volatile @Nullable Session session;
    private @Nullable ChannelSftp channel;

    public SftpConnection(Settings settings, Sessions sessions) {
        this.settings = settings;
        this.sessions = sessions;
        this.watchdog = new Watchdog(settings.patience(), this::cut);
    }

    Settings settings() {
        return settings;
    }

    /** Makes requests about a file, which faults call by this name. */
    <T> T call(String file, Call<T> call) throws IOException {
        // JSch waits for a reply for as long as the server answers keep-alives, which it does while its disk hangs.
        watchdog.begin();
        try {
            return call.on(connected());
        } catch (JSchException | SftpException e) {
            if (e instanceof SftpException reply && reply.id == ChannelSftp.SSH_FX_NO_SUCH_FILE) {
                throw new NoSuchFileException(file);
            }
            IOException fault = explain(e, file);
            // After a refused transfer, replies to it may still be on their way.
            close();
            throw fault;
        } finally {
            watchdog.end();
        }
    }

    /** A long call says so whenever it has got further. */
    void advance() {
        watchdog.reset();
    }

    private ChannelSftp connected() throws JSchException {
        if (channel != null && channel.isConnected()) {
            return channel;
        }
        close();
        Session opened = sessions.create();
        session = opened;
        opened.setSocketFactory(new Sockets());
        opened.setDaemonThread(true);
        // Each wrong password may count towards locking the account.
        opened.setConfig("NumberOfPasswordPrompts", "1");
        opened.connect(settings.connectMillis());
        ChannelSftp sftp = (ChannelSftp) opened.openChannel("sftp");
        sftp.setBulkRequests(REQUESTS_IN_FLIGHT);
        sftp.setFilenameEncoding(settings.names());
        sftp.connect(settings.connectMillis());
        channel = sftp;
        return sftp;
    }

    private IOException explain(Exception fault, String file) {
        String server = settings.server();
        if (watchdog.hasFired()) {
            return new DownException(
                    server + " has not answered for " + settings.patience().toMillis()
                            + " ms. If it needs longer, raise soTimeout in the URI",
                    null);
        }
        return switch (fault) {
            case JSchHostKeyException _ ->
                new DownException(
                        server
                                + " has a host key that is unknown, or has changed. Check the key with the server's owner, and add it to"
                                + " ~/.ssh/known_hosts or to the file that knownHostsFile names in the URI",
                        fault);
            case JSchException _
            when isRefusedLogin(fault) ->
                new DownException(server + " refuses the login. Check the user, and the password or key", fault);
            case SftpException reply
            when !isOfConnection(reply) ->
                reply.id == ChannelSftp.SSH_FX_PERMISSION_DENIED
                        ? new AccessDeniedException(file)
                        : new FileSystemException(file, null, "the server says: " + reply.getMessage());
            default -> DownException.of(server, fault);
        };
    }

    private static boolean isRefusedLogin(Exception fault) {
        return String.valueOf(fault.getMessage()).matches("(?is)Auth (fail|cancel).*|.*authentication failures.*");
    }

    /** A gateway has statuses for its own connection. */
    private boolean isOfConnection(SftpException fault) {
        return fault.getCause() != null
                || channel == null
                || !channel.isConnected()
                || fault.id == ChannelSftp.SSH_FX_NO_CONNECTION
                || fault.id == ChannelSftp.SSH_FX_CONNECTION_LOST;
    }

    /** Ends a call from any thread. The socket goes first, as JSch cannot disconnect while a write is stuck. */
    private void cut() {
        IOUtils.closeQuietly(socket);
        disconnect();
    }

    private void disconnect() {
        Session open = session;
        if (open != null) {
            open.disconnect();
        }
    }

    @Override
    public void close() {
        disconnect();
        session = null;
        channel = null;
    }

    /** Makes the socket in JSch's place, which would never give it away. */
    private final class Sockets implements SocketFactory {
        @Override
        public Socket createSocket(String host, int port) throws IOException {
            Socket made = new Socket();
            socket = made;
            try {
                if (settings.bindAddress() != null) {
                    made.bind(new InetSocketAddress(settings.bindAddress(), 0));
                }
                made.connect(new InetSocketAddress(host, port), settings.connectMillis());
                return made;
            } catch (IOException e) {
                made.close();
                throw e;
            }
        }

        @Override
        public InputStream getInputStream(Socket made) throws IOException {
            return made.getInputStream();
        }

        @Override
        public OutputStream getOutputStream(Socket made) throws IOException {
            return made.getOutputStream();
        }
    }
}

package org.feedmill.store;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.JSchHostKeyException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A folder on an SFTP server. It connects when it is first used, and again after a fault of the connection. */
public final class SftpStore implements Store {
    /** As many as OpenSSH's client has. With JSch's 16, a transfer mostly waits for replies. */
    private static final int REQUESTS_IN_FLIGHT = 64;
    /** Gives a session that is set up, and not yet connected. */
    @FunctionalInterface
    public interface Sessions {
        Session create() throws JSchException;
    }

    @FunctionalInterface
    private interface Call<T> {
        T on(ChannelSftp sftp) throws SftpException, IOException;
    }

    @FunctionalInterface
    private interface Order {
        void on(ChannelSftp sftp) throws SftpException, IOException;
    }

    private final String server;
    private final String root;
    private final Sessions sessions;
    private final int connectMillis;
    private final Charset names;
    private @Nullable Session session;
    private @Nullable ChannelSftp channel;

    /** The server is named as in {@code sftp://HOST:PORT}. A root with no {@code /} first starts from the user's folder. */
    public SftpStore(String server, String root, Sessions sessions, int connectMillis, Charset names) {
        this.server = server;
        this.root = root.length() > 1 && root.endsWith("/") ? StringUtils.chop(root) : root;
        this.sessions = sessions;
        this.connectMillis = connectMillis;
        this.names = names;
    }

    @Override
    public String describe(String path) {
        return server + "/" + (path.isEmpty() ? root : Store.join(root, path));
    }

    private String remote(String path) {
        return path.isEmpty() ? (root.isEmpty() ? "." : root) : root.equals("/") ? root + path : Store.join(root, path);
    }

    /** JSch takes these signs for a pattern, in every call but {@code mkdir}. */
    private static String literal(String remote) {
        return remote.replaceAll("[\\\\*?]", "\\\\$0");
    }

    private String quoted(String path) {
        return literal(remote(path));
    }

    @Override
    public List<Listed> list(String folder) throws IOException {
        return call(
                folder,
                sftp -> sftp.ls(quoted(folder)).stream()
                        .filter(entry -> !entry.getFilename().matches("(?s)\\.\\.?|.*/.*"))
                        .map(entry -> listed(entry.getFilename(), entry.getAttrs()))
                        .toList());
    }

    @Override
    public Optional<Listed> find(String path) throws IOException {
        try {
            String name = path.substring(path.lastIndexOf('/') + 1);
            return Optional.of(listed(name, call(path, sftp -> sftp.lstat(quoted(path)))));
        } catch (NoSuchFileException e) {
            if (path.indexOf('\uFFFD') >= 0) {
                throw new IOException(
                        "its name is not in " + names + ". Rename it, or set filenameEncoding in the URI", e);
            }
            return Optional.empty();
        }
    }

    private static Listed listed(String name, SftpATTRS found) {
        return new Listed(
                name,
                found.isReg() ? Listed.Kind.FILE : found.isDir() ? Listed.Kind.FOLDER : Listed.Kind.LINK_OR_DEVICE,
                found.getSize(),
                Instant.ofEpochSecond(Integer.toUnsignedLong(found.getMTime())),
                null);
    }

    @Override
    public void makeFolder(String folder) throws IOException {
        makeRemoteFolder(remote(folder), folder);
    }

    private void makeRemoteFolder(String remote, String wanted) throws IOException {
        if (isFolder(remote, wanted)) {
            return;
        }
        if (remote.lastIndexOf('/') > 0) {
            makeRemoteFolder(remote.substring(0, remote.lastIndexOf('/')), wanted);
        }
        try {
            run(wanted, sftp -> sftp.mkdir(remote));
        } catch (FileSystemException e) {
            // Another instance may have made it.
            if (!isFolder(remote, wanted)) {
                throw e;
            }
        }
    }

    private boolean isFolder(String remote, String wanted) throws IOException {
        try {
            return call(wanted, sftp -> sftp.stat(literal(remote))).isDir();
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public boolean rename(String from, String to) throws IOException {
        try {
            run(from, sftp -> sftp.rename(quoted(from), quoted(to)));
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public void put(Path local, String path, boolean mayShare) throws IOException {
        try (InputStream in = Files.newInputStream(local)) {
            run(path, sftp -> sftp.put(in, quoted(path)));
        }
    }

    @Override
    public Path fetch(String path, Path copy) throws IOException {
        long size = find(path)
                .orElseThrow(() -> new NoSuchFileException(describe(path)))
                .size();
        // JSch would report a full disk as a fault of the connection.
        if (size > Files.getFileStore(copy.resolveSibling("")).getUsableSpace()) {
            throw new FileSystemException(copy.toString(), null, "no space left on the device for " + size + " bytes");
        }
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(copy))) {
            run(path, sftp -> sftp.get(quoted(path), out));
        }
        // JSch ends a download quietly where the connection or the server's reading does.
        if (Files.size(copy) < size) {
            close();
            throw new DownException(describe(path) + " came only in part", null);
        }
        return copy;
    }

    @Override
    public void delete(String path) throws IOException {
        if (find(path).isPresent()) {
            run(path, sftp -> sftp.rm(quoted(path)));
        }
    }

    @Override
    public void deleteIfEmpty(String folder) throws IOException {
        try {
            run(folder, sftp -> sftp.rmdir(quoted(folder)));
        } catch (FileSystemException e) {
            // Servers differ in how they say that it is gone, or not empty.
            if (find(folder).isPresent() && listIfThere(folder).isEmpty()) {
                throw e;
            }
        }
    }

    /** SFTP has no such request. */
    @Override
    public void sync(Collection<String> paths) {}

    @Override
    public boolean isLocal() {
        return false;
    }

    private void run(String path, Order order) throws IOException {
        call(path, sftp -> {
            order.on(sftp);
            return true;
        });
    }

    private <T> T call(String path, Call<T> call) throws IOException {
        ChannelSftp sftp = connected();
        try {
            return call.on(sftp);
        } catch (SftpException e) {
            if (e.getCause() != null || !sftp.isConnected()) {
                close();
                throw DownException.of(server, e);
            }
            if (e.id == ChannelSftp.SSH_FX_NO_SUCH_FILE) {
                throw new NoSuchFileException(describe(path));
            }
            // After a refused transfer, replies to it may still be on their way.
            close();
            throw e.id == ChannelSftp.SSH_FX_PERMISSION_DENIED
                    ? new AccessDeniedException(describe(path))
                    : new FileSystemException(describe(path), null, "the server says: " + e.getMessage());
        }
    }

    private ChannelSftp connected() throws DownException {
        if (channel != null && channel.isConnected()) {
            return channel;
        }
        close();
        try {
            Session opened = sessions.create();
            session = opened;
            // Each wrong password may count towards locking the account.
            opened.setConfig("NumberOfPasswordPrompts", "1");
            opened.connect(connectMillis);
            ChannelSftp sftp = (ChannelSftp) opened.openChannel("sftp");
            sftp.setBulkRequests(REQUESTS_IN_FLIGHT);
            sftp.connect(connectMillis);
            sftp.setFilenameEncoding(names);
            channel = sftp;
            return sftp;
        } catch (JSchHostKeyException e) {
            close();
            throw new DownException(
                    server
                            + " has a host key that is unknown, or has changed. Check the key with the server's owner, and add it to"
                            + " ~/.ssh/known_hosts or to the file that knownHostsFile names in the URI",
                    e);
        } catch (JSchException e) {
            close();
            throw String.valueOf(e.getMessage()).matches("(?is)Auth (fail|cancel).*|.*authentication failures.*")
                    ? new DownException(server + " refuses the login. Check the user, and the password or key", e)
                    : DownException.of(server, e);
        }
    }

    @Override
    public void close() {
        if (session != null) {
            session.disconnect();
        }
        session = null;
        channel = null;
    }
}

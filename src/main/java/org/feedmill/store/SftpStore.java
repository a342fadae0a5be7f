package org.feedmill.store;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** A folder on an SFTP server. */
public final class SftpStore implements Store {
    private static final Pattern NO_ENTRY = Pattern.compile("(?s)\\.\\.?|.*/.*");
    private static final Pattern PATTERN_SIGN = Pattern.compile("[\\\\*?]");

    @FunctionalInterface
    private interface Order {
        void on(ChannelSftp sftp) throws SftpException;
    }

    private final SftpConnection connection;
    private final String root;

    /** A root with no {@code /} first starts from the user's folder. */
    public SftpStore(SftpConnection connection, String root) {
        this.connection = connection;
        this.root = root.length() > 1 && root.endsWith("/") ? StringUtils.chop(root) : root;
    }

    @Override
    public String describe(String path) {
        return connection.settings().server() + "/" + remote(path);
    }

    private String remote(String path) {
        return path.isEmpty() ? root : root.equals("/") ? root + path : Store.join(root, path);
    }

    /** JSch takes these signs for a pattern in every call but {@code mkdir}, even in the name of the user's folder. */
    private static String literal(ChannelSftp sftp, String remote) throws SftpException {
        String absolute = remote.startsWith("/") ? remote : Strings.CS.removeEnd(sftp.getHome(), "/") + "/" + remote;
        return PATTERN_SIGN.matcher(absolute).replaceAll("\\\\$0");
    }

    private String quoted(ChannelSftp sftp, String path) throws SftpException {
        return literal(sftp, remote(path));
    }

    @Override
    public List<Listed> list(String folder) throws IOException {
        List<Listed> listing = new ArrayList<>();
        run(
                folder,
                sftp -> sftp.ls(quoted(sftp, folder), entry -> {
                    connection.advance();
                    if (!NO_ENTRY.matcher(entry.getFilename()).matches()) {
                        listing.add(listed(entry.getFilename(), entry.getAttrs()));
                    }
                    return ChannelSftp.LsEntrySelector.CONTINUE;
                }));
        // JSch lists a file as a folder that holds it.
        if (listing.size() == 1
                && remote(folder).endsWith(listing.getFirst().name())
                && !isFolder(remote(folder), folder)) {
            throw new NotDirectoryException(describe(folder));
        }
        return listing;
    }

    @Override
    public Optional<Listed> find(String path) throws IOException {
        try {
            String name = path.substring(path.lastIndexOf('/') + 1);
            return Optional.of(listed(name, call(path, sftp -> sftp.lstat(quoted(sftp, path)))));
        } catch (NoSuchFileException e) {
            if (path.indexOf('\uFFFD') >= 0) {
                throw new IOException(
                        "its name is not in " + connection.settings().names()
                                + ". Rename it, or set filenameEncoding in the URI",
                        e);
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
            return call(wanted, sftp -> sftp.stat(literal(sftp, remote))).isDir();
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public boolean rename(String from, String to) throws IOException {
        try {
            run(from, sftp -> sftp.rename(quoted(sftp, from), quoted(sftp, to)));
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    @Override
    public void put(Path local, String path, boolean mayShare) throws IOException {
        try (InputStream in = watched(Files.newInputStream(local))) {
            run(path, sftp -> sftp.put(in, quoted(sftp, path)));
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
        try (OutputStream out = watched(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            run(path, sftp -> sftp.get(quoted(sftp, path), out));
        }
        // JSch ends a download quietly where the connection or the server's reading does.
        if (Files.size(copy) < size) {
            close();
            throw new DownException(describe(path) + " came only in part", null);
        }
        return copy;
    }

    private InputStream watched(InputStream upload) {
        return new ProxyInputStream(upload) {
            @Override
            protected void afterRead(int count) {
                connection.advance();
            }
        };
    }

    private OutputStream watched(OutputStream download) {
        return new ProxyOutputStream(download) {
            @Override
            protected void afterWrite(int count) {
                connection.advance();
            }
        };
    }

    @Override
    public void delete(String path) throws IOException {
        if (find(path).isPresent()) {
            run(path, sftp -> sftp.rm(quoted(sftp, path)));
        }
    }

    @Override
    public void deleteIfEmpty(String folder) throws IOException {
        try {
            run(folder, sftp -> sftp.rmdir(quoted(sftp, folder)));
        } catch (FileSystemException e) {
            // Servers differ in how they say that it is gone, or not empty.
            if (find(folder).isPresent() && listIfThere(folder).isEmpty()) {
                throw e;
            }
        }
    }

    /** JSch has no such request. */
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

    private <T> T call(String path, SftpConnection.Call<T> call) throws IOException {
        return connection.call(describe(path), call);
    }

    @Override
    public void close() {
        connection.close();
    }
}

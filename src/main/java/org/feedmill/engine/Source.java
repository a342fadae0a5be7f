package org.feedmill.engine;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.apache.commons.io.input.ProxyInputStream;
import org.feedmill.FeedmillException;

/** An input file that is hashed as it is read. Its faults are unchecked, which keeps them apart from the spool's. */
final class Source extends ProxyInputStream {
    private final Path file;
    private final MessageDigest digest;
    private final long size;
    private long bytesRead;

    private Source(Path file, long size, MessageDigest digest) throws IOException {
        super(new DigestInputStream(Files.newInputStream(file), digest));
        this.file = file;
        this.size = size;
        this.digest = digest;
    }

    static Source open(Path file) {
        try {
            return new Source(file, Files.size(file), MessageDigest.getInstance("SHA-256"));
        } catch (IOException e) {
            throw unreadable(file, e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }

    /** The hash of the whole file, of which a refusal may have left some unread. */
    String sha256() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        return HexFormat.of().formatHex(digest.digest());
    }

    long size() {
        return size;
    }

    long bytesRead() {
        return bytesRead;
    }

    @Override
    protected void afterRead(int bytes) {
        bytesRead += Math.max(bytes, 0);
    }

    @Override
    protected void handleIOException(IOException e) {
        throw unreadable(file, e);
    }

    private static FeedmillException unreadable(Path file, IOException cause) {
        return new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot read " + file, cause);
    }
}

package org.feedmill.engine;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.io.input.ProxyInputStream;
import org.feedmill.FeedmillException;
import org.feedmill.config.Limits;
import org.feedmill.unpack.Input;
import org.feedmill.value.Hashes;

/** An input file that is hashed as it is read. Its faults are unchecked, which keeps them apart from the spool's. */
final class SourceFile extends ProxyInputStream {
    private final Path file;
    private final MessageDigest digest;
    private final long size;
    private final Input input;
    private long bytesRead;

    private SourceFile(Path file, long size, MessageDigest digest, Input.Room room) throws IOException {
        super(new DigestInputStream(Files.newInputStream(file), digest));
        this.file = file;
        this.size = size;
        this.digest = digest;
        this.input = new Input(this, file, room);
    }

    /** The folder takes what has to be unpacked or kept on disk. */
    static SourceFile open(Job job, Limits limits, Tuning tuning, Path folder) {
        Path file = job.input();
        try {
            long size = Files.size(file);
            Job.Entry entry = job.entry();
            long unpackedSize = entry != null ? entry.unpackedSize() : limits.unpackedSizeOf(size, 1);
            return new SourceFile(
                    file, size, Hashes.newDigest(), new Input.Room(folder, tuning.heapBudget(), unpackedSize));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** The hash of the whole file, of which a refusal may have left some unread. */
    String sha256() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        return HexFormat.of().formatHex(digest.digest());
    }

    Input input() {
        return input;
    }

    long size() {
        return size;
    }

    /** A workbook or archive is not read in order, so this is about how much of it has been. */
    long bytesRead() {
        return Math.min(size, Math.max(bytesRead, input.bytesFetched()));
    }

    @Override
    public void close() throws IOException {
        try (input) {
            super.close();
        }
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

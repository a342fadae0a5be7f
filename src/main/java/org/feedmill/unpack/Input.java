package org.feedmill.unpack;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.LongAdder;
import org.apache.commons.io.IOUtils;
import org.feedmill.ErrorCode;
import org.feedmill.FeedmillException;
import org.feedmill.config.Refusal;
import org.feedmill.spill.SpillSpace;
import org.jspecify.annotations.Nullable;

/** A file's bytes for one pass, as a stream or for reading at any place. It closes all that is opened to read them. */
public final class Input implements Closeable {
    private static final long READ_PAST_A_LIMIT = 64 << 20;

    /**
     * What reading may use.
     *
     * @param folder for temporary files
     * @param heapBudget the bytes that may be kept before they go to that folder
     * @param unpackedSize the bytes that the file may unpack to
     */
    public record Room(Path folder, long heapBudget, long unpackedSize) {}

    private final Room room;
    private final Deque<Closeable> opened = new ArrayDeque<>();
    private InputStream stream;
    private @Nullable Path file;
    private @Nullable InputStream unchecked;
    private final LongAdder bytesFetched = new LongAdder();

    /** The file is the one that the stream reads, if there is one. The stream is its caller's to close. */
    public Input(InputStream stream, @Nullable Path file, Room room) {
        this.stream = stream;
        this.file = file;
        this.room = room;
    }

    public InputStream stream() {
        return stream;
    }

    /** Looks at the first bytes, before the stream is read. */
    public Magic magic() throws IOException {
        byte[] head = stream.readNBytes(Magic.LONGEST);
        PushbackInputStream whole = new PushbackInputStream(stream, Magic.LONGEST);
        whole.unread(head);
        stream = whole;
        return Magic.of(head);
    }

    /** Says what the file is or, if it is gzip, what is in it. The stream gives that from here on. */
    public Magic identify() throws IOException {
        Magic magic = magic();
        if (magic != Magic.GZIP) {
            return magic;
        }
        stream = closing(Gzip.open(stream, file, room.unpackedSize));
        file = null;
        checkOnRefusal(stream);
        return magic();
    }

    /** Takes what has been decrypted from the file for its bytes. {@code thing} is what a refusal calls the file. */
    public void replace(InputStream decrypted, String thing) {
        stream = closing(new UnpackedStream(decrypted, thing, newAllowance()));
        file = null;
    }

    /** Names the stream whose checksum is yet to come, if there is one. */
    public void checkOnRefusal(@Nullable InputStream packed) {
        unchecked = packed;
    }

    /** Damage can look like any other fault, so the checksum gets the last word. Past a limit it must come soon. */
    public Refusal explain(Refusal refusal) throws IOException {
        try {
            if (unchecked != null) {
                IOUtils.skip(
                        unchecked, refusal.error().code() == ErrorCode.TOO_LARGE ? READ_PAST_A_LIMIT : Long.MAX_VALUE);
            }
            return refusal;
        } catch (Refusal later) {
            boolean damaged = later.error().code() == ErrorCode.BAD_FILE;
            return damaged && refusal.error().code() != ErrorCode.BAD_FILE ? later : refusal;
        }
    }

    /** The bytes for reading at any place, which may take a copy of them. */
    public FileChannel channel() {
        try {
            if (file != null) {
                return closing(FileChannel.open(file));
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot read " + file, e);
        }
        try {
            FileChannel copy = closing(FileChannel.open(
                    Files.createTempFile(room.folder, "unpacked", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE));
            stream.transferTo(Channels.newOutputStream(copy));
            return copy.position(0);
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + room.folder, e);
        }
    }

    /** An input of other bytes, with the same room. */
    public Input inner(InputStream bytes) {
        return new Input(bytes, null, room);
    }

    public Allowance newAllowance() {
        return new Allowance(room.unpackedSize);
    }

    /** Room for what a reader must keep. There is one for each input. */
    public SpillSpace openSpill() {
        return closing(new SpillSpace(room.folder, room.heapBudget));
    }

    /** Tells of bytes that were read from the channel, on any thread. */
    public void noteFetched(long bytes) {
        bytesFetched.add(bytes);
    }

    public long bytesFetched() {
        return bytesFetched.sum();
    }

    public <T extends Closeable> T closing(T resource) {
        opened.push(resource);
        return resource;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened.toArray(Closeable[]::new));
    }
}

package org.feedmill.write;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link MessageEncoder} wrote. */
public final class Messages {
    private static final int BUFFER_SIZE = 1 << 16;

    /** Takes one message after another. */
    @FunctionalInterface
    public interface Taker {
        void take(byte @Nullable [] key, byte[] value) throws IOException;
    }

    private Messages() {}

    public static void forEach(Path file, Taker taker) throws IOException {
        try (DataInputStream in =
                new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_SIZE))) {
            byte[] word = new byte[Long.BYTES];
            while (in.readNBytes(word, 0, Long.BYTES) > 0) {
                long lengths = Words.get(word, 0);
                int keyLength = (int) (lengths >> Integer.SIZE);
                byte[] key = keyLength == MessageEncoder.NO_KEY ? null : read(in, keyLength);
                taker.take(key, read(in, (int) lengths));
            }
        }
    }

    private static byte[] read(DataInputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }
}

package org.feedmill;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.feedmill.write.ErrorReader;
import org.jspecify.annotations.Nullable;

/** The temporary files of one process, and the streams that read them. */
final class Workspace implements Closeable {
    /** Gives the next element of what it reads, or null at the end. */
    interface Cursor<R, T> {
        @Nullable
        T next(R reader) throws IOException;
    }

    private final Set<Closeable> readers = ConcurrentHashMap.newKeySet();
    private @Nullable Path folder;
    private volatile boolean closed;

    /** A new, empty folder. */
    synchronized Path newFolder() throws IOException {
        requireOpen();
        if (folder == null) {
            folder = Files.createTempDirectory("feedmill-");
        }
        return Files.createTempDirectory(folder, "stage-");
    }

    /** The folder goes at once if the stage fails. */
    <T> T inNewFolder(IOFunction<Path, T> stage) {
        Path own = null;
        try {
            own = newFolder();
            T result = stage.apply(own);
            own = null;
            return result;
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in the temporary folder", e);
        } finally {
            if (own != null) {
                FileUtils.deleteQuietly(own.toFile());
            }
        }
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The ImportProcess has been closed");
        }
    }

    /** A stream whose file is closed at its end, with the stream, or else with the process. */
    <R extends Closeable, T> Stream<T> stream(IOSupplier<R> opener, Cursor<R, T> cursor) {
        requireOpen();
        R reader = readingBack(opener);
        readers.add(reader);
        Spliterator<T> elements =
                new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL) {
                    @Override
                    public boolean tryAdvance(Consumer<? super T> action) {
                        requireOpen();
                        T element = readers.contains(reader)
                                ? readingBack(() -> Optional.ofNullable(cursor.next(reader)))
                                        .orElse(null)
                                : null;
                        if (element == null) {
                            release(reader);
                            return false;
                        }
                        action.accept(element);
                        return true;
                    }
                };
        return StreamSupport.stream(elements, false).onClose(() -> release(reader));
    }

    Stream<ImportError> errors(Optional<Path> file) {
        return file.map(it -> stream(() -> new ErrorReader(it), ErrorReader::next))
                .orElseGet(Stream::empty);
    }

    private static <T> T readingBack(IOSupplier<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot read a stage's results back", e);
        }
    }

    private void release(Closeable reader) {
        readers.remove(reader);
        IOUtils.closeQuietly(reader);
    }

    @Override
    public synchronized void close() {
        closed = true;
        readers.forEach(this::release);
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }
}

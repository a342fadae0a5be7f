package org.feedmill.given;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.commons.io.IOUtils;
import org.feedmill.DatasetRow;
import org.feedmill.convert.Dataset;
import org.feedmill.tree.Kind;
import org.feedmill.write.Document;
import org.feedmill.write.StoredRows;
import org.jspecify.annotations.Nullable;

/** Goes through the stored rows of all datasets in file order. Those of one record come in the order of their datasets. */
public final class MergedRows implements Closeable {
    private record Cursor(int rank, Dataset dataset, StoredRows rows) {
        long line() {
            return rows.number(dataset.fields().size());
        }

        long ordinal() {
            return rows.number(dataset.fields().size() + 1);
        }
    }

    private final List<StoredRows> opened = new ArrayList<>();
    private final Queue<Cursor> waiting =
            new PriorityQueue<>(Comparator.comparingLong(Cursor::ordinal).thenComparingInt(Cursor::rank));
    private @Nullable Cursor current;

    /** Each file is the {@link Document#stored} one of the dataset at its place. */
    public MergedRows(List<Dataset> datasets, List<Path> files) throws IOException {
        try {
            for (int rank = 0; rank < datasets.size(); rank++) {
                opened.add(new StoredRows(files.get(rank), datasets.get(rank).storedFields()));
                advance(new Cursor(rank, datasets.get(rank), opened.get(rank)));
            }
        } catch (IOException e) {
            opened.forEach(IOUtils::closeQuietly);
            throw e;
        }
    }

    /** Moves to the next row, and says whether there was one. */
    public boolean next() throws IOException {
        if (current != null) {
            advance(current);
        }
        current = waiting.poll();
        return current != null;
    }

    private void advance(Cursor cursor) throws IOException {
        if (cursor.rows.next()) {
            waiting.add(cursor);
        }
    }

    public DatasetRow row() {
        Cursor at = requireNonNull(current);
        return new DatasetRow(
                at.dataset.name(),
                at.ordinal(),
                at.line(),
                at.rows.values(at.dataset.fields().size()));
    }

    Kind kind() {
        return requireNonNull(current).dataset.source();
    }

    long ordinal() {
        return requireNonNull(current).ordinal();
    }

    long line() {
        return requireNonNull(current).line();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened.toArray(Closeable[]::new));
    }
}

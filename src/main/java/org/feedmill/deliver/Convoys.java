package org.feedmill.deliver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.feedmill.sink.Sink;
import org.feedmill.store.Listed;

/**
 * Cuts waiting files into convoys, whose files take each step together, so that one commit or sync serves them all. Nothing
 * waits for a convoy to fill, and a file on its own is a convoy of one.
 */
public final class Convoys {
    static final int MOST_FILES = 128;

    /** Past this, the syncs are a small part of the work, and the first file would only wait for the others. */
    static final long MOST_BYTES = 1 << 20;

    private final int mostFiles;

    Convoys(Custody custody, Routing routing) {
        boolean canShare = custody.isLocal() && routing.sinks().stream().allMatch(Sink::preparesMany);
        this.mostFiles = canShare ? MOST_FILES : 1;
    }

    /** Keeps the order, and the files of one element together. */
    public <T> List<List<T>> of(List<T> waiting, Function<T, List<Listed>> filesOf) {
        List<List<T>> convoys = new ArrayList<>();
        long files = 0;
        long bytes = 0;
        for (T next : waiting) {
            List<Listed> more = filesOf.apply(next);
            long size = more.stream().mapToLong(Listed::size).sum();
            if (convoys.isEmpty() || files + more.size() > mostFiles || bytes + size > MOST_BYTES) {
                convoys.add(new ArrayList<>());
                files = 0;
                bytes = 0;
            }
            convoys.getLast().add(next);
            files += more.size();
            bytes += size;
        }
        return convoys;
    }
}

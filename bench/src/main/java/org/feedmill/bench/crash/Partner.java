package org.feedmill.bench.crash;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.feedmill.bench.Dice;
import org.feedmill.bench.live.Upload;

/** Keeps one feed supplied with files, and remembers what it sent. */
final class Partner {
    private static final int BACKLOG = 12;
    /** Few, so that each is soon used again. There must be more than the backlog can hold. */
    private static final int NAMES = 16;

    private final Feed feed;
    private final Dice dice;
    private final Map<String, Upload> sent = new HashMap<>();

    Partner(Feed feed, long seed) {
        this.feed = feed;
        dice = new Dice(seed);
    }

    /** How each of a feed's file names starts. */
    static String namePrefix(Feed feed) {
        return feed.name() + "-upload-";
    }

    Feed feed() {
        return feed;
    }

    /** By the SHA-256 of their content. */
    synchronized Map<String, Upload> sent() {
        return Map.copyOf(sent);
    }

    synchronized void topUp() throws IOException {
        for (long backlog = feed.source().backlog(); backlog < BACKLOG; backlog++) {
            Upload upload = nextUpload();
            byte[] content = upload.content();
            int name = dice.nextInt(NAMES);
            while (!feed.source().offer(namePrefix(feed) + name + ".csv", content)) {
                name = (name + 1) % NAMES;
            }
            sent.put(Sha256.of(content), upload);
        }
    }

    /** The largest stays under the 1 MB that Kafka allows a message. */
    private Upload nextUpload() {
        int rows = dice.oneIn(15) ? 10_000 + dice.nextInt(30_000) : 10 + dice.nextInt(300);
        BitSet badRows = new BitSet();
        if (dice.oneIn(6)) {
            badRows.set(dice.nextInt(rows));
            badRows.set(dice.nextInt(rows));
        }
        return new Upload(sent.size(), rows, badRows);
    }
}

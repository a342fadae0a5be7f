package org.feedmill.bench.crash;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.feedmill.bench.Dice;
import org.feedmill.bench.live.Instance;

/** Kills an instance at a random moment of its work, and starts it again. */
final class Killer {
    /** How long an instance may have nothing to show for a feed, as when the other one gets its files. */
    private static final Duration PATIENCE = Duration.ofSeconds(12);

    private static final int LONGEST_REPRIEVE_MILLIS = 600;
    private static final long POLL_MILLIS = 10;

    /** Tells whether a killed instance left an import unfinished. */
    interface Autopsy {
        boolean foundUnfinishedImport(Instance victim) throws IOException;
    }

    private final List<Instance> instances;
    private final List<Feed> feeds;
    private final Duration lease;
    private final Autopsy autopsy;
    private final Dice dice;

    Killer(List<Instance> instances, List<Feed> feeds, Duration lease, Autopsy autopsy, Dice dice) {
        this.instances = instances;
        this.feeds = feeds;
        this.lease = lease;
        this.autopsy = autopsy;
        this.dice = dice;
    }

    /** Gives whether the kill hit an unfinished import. */
    boolean killOne() throws IOException, InterruptedException {
        Instance victim = instances.get(dice.nextInt(instances.size()));
        // One feed gets going sooner than another, so each in turn is the one to wait for.
        awaitAnImport(victim, feeds.get(dice.nextInt(feeds.size())));
        Thread.sleep(dice.nextInt(LONGEST_REPRIEVE_MILLIS));
        victim.kill();
        boolean hit = autopsy.foundUnfinishedImport(victim);
        if (instances.size() > 1 && dice.oneIn(5)) {
            // A quick restart takes its own imports back. This leaves them to the other instance.
            Thread.sleep(lease.plusSeconds(1).toMillis());
        }
        victim.restart();
        return hit;
    }

    /** Feedmill prints a line with the file's name for each import. */
    private static void awaitAnImport(Instance instance, Feed feed) throws IOException, InterruptedException {
        long start = instance.logSize();
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!instance.logFrom(start).contains(Partner.namePrefix(feed))
                && Instant.now().isBefore(deadline)) {
            instance.requireAlive();
            Thread.sleep(POLL_MILLIS);
        }
    }
}

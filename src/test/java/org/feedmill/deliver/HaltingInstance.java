package org.feedmill.deliver;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.feedmill.camel.Runner;
import org.feedmill.testing.HeardEvents;

/**
 * A process in which each feed named {@code ..._N} halts after step N of its import. When all have, it prints a line. On a line
 * of input they go on, and the process ends when they are drained.
 */
public final class HaltingInstance {
    private HaltingInstance() {}

    /** Takes the routes folder and the number of feeds. */
    public static void main(String[] args) throws Exception {
        CountDownLatch halted = new CountDownLatch(Integer.parseInt(args[1]));
        CountDownLatch released = new CountDownLatch(1);
        Map<String, Integer> steps = new ConcurrentHashMap<>();
        HeardEvents heard = new HeardEvents();
        heard.atEachStep = (feed, action) -> {
            if (feed.endsWith("_" + steps.merge(feed, 1, Integer::sum))) {
                System.out.println(feed + ": " + action);
                halted.countDown();
                try {
                    released.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        try (Runner runner = new Runner(Path.of(args[0]), heard::of)) {
            runner.start();
            boolean allHalted = halted.await(2, TimeUnit.MINUTES);
            System.out.println(allHalted ? "halted" : "stuck: " + heard.failures);
            if (allHalted && System.in.read() >= 0) {
                released.countDown();
                System.out.println(runner.awaitDrained() ? "stuck: " + heard.failures : "drained");
            }
        }
        System.exit(0);
    }
}

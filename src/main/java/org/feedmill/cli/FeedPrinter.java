package org.feedmill.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.feedmill.Report;
import org.feedmill.deliver.FeedListener;

/** Tells the user what one feed does. */
final class FeedPrinter implements FeedListener {
    private static final Path HERE = Path.of("").toAbsolutePath();

    private final String prefix;
    private final Terminal terminal;
    private final CountDownLatch drained = new CountDownLatch(1);
    private volatile boolean anyFailing;

    FeedPrinter(String feed, Terminal terminal) {
        this.prefix = "[" + feed + "] ";
        this.terminal = terminal;
    }

    @Override
    public void imported(Report report, List<Path> results) {
        print(Terminal.summary(report), results);
    }

    @Override
    public void resumed(String fileName, List<Path> results) {
        print(fileName + ": finished an interrupted delivery", results);
    }

    @Override
    public void failed(String message) {
        terminal.tell(prefix + message);
    }

    @Override
    public void drained(boolean failing) {
        anyFailing = failing;
        drained.countDown();
    }

    /** Waits until the feed has had nothing to do, and says whether a file keeps failing. */
    boolean awaitDrained() throws InterruptedException {
        drained.await();
        return anyFailing;
    }

    private void print(String summary, List<Path> results) {
        // Feeds print from their own threads.
        synchronized (terminal) {
            terminal.say(prefix + summary);
            results.forEach(
                    result -> terminal.say("    " + (result.startsWith(HERE) ? HERE.relativize(result) : result)));
        }
    }
}

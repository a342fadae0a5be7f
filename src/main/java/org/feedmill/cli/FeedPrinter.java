package org.feedmill.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.feedmill.ProgressMonitor;
import org.feedmill.Report;
import org.feedmill.console.Deliveries;
import org.feedmill.deliver.FeedListener;

/** Tells the user what one feed does. */
record FeedPrinter(String feed, Terminal terminal, Deliveries deliveries) implements FeedListener {
    private static final String HERE = Path.of("").toAbsolutePath() + File.separator;

    @Override
    public void imported(Report report, List<String> results) {
        deliveries.add(feed, report);
        // Feeds print from their own threads.
        synchronized (terminal) {
            note(Terminal.summary(report));
            results.forEach(result ->
                    terminal.say("    " + (result.startsWith(HERE) ? result.substring(HERE.length()) : result)));
        }
    }

    @Override
    public ProgressMonitor monitorOf(String file) {
        return new ProgressBar(terminal, file);
    }

    @Override
    public void note(String message) {
        terminal.say("[" + feed + "] " + message);
    }

    @Override
    public void failed(String message) {
        terminal.tell("[" + feed + "] " + message);
    }
}

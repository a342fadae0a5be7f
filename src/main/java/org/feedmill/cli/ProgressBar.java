package org.feedmill.cli;

import java.util.Locale;
import org.feedmill.ProgressMonitor;
import org.feedmill.deliver.Progress;

/** Shows on a terminal how far a long import has come, how fast it goes and how long it will take. */
final class ProgressBar implements ProgressMonitor, AutoCloseable {
    private static final long FIRST_NANOS = 500_000_000;
    private static final long PAUSE_NANOS = 100_000_000;
    private static final int NAME_WIDTH = 18;
    private static final int BAR_WIDTH = 16;
    private static final double MEGA = 1e6;
    private static final double NANOS_PER_SECOND = 1e9;

    private final Terminal terminal;
    private final String name;
    private long began = System.nanoTime();
    private long nextDrawn = began + FIRST_NANOS;
    private long bytesRead;
    private int reading = 1;

    ProgressBar(Terminal terminal, String name) {
        this.terminal = terminal;
        this.name = name;
    }

    @Override
    public boolean shouldGoOn(Progress progress) {
        long now = System.nanoTime();
        if (progress.bytesRead() < bytesRead) {
            began = now;
            reading++;
        }
        bytesRead = progress.bytesRead();
        if (terminal.isInteractive() && now - nextDrawn >= 0 && now != began) {
            nextDrawn = now + PAUSE_NANOS;
            terminal.showStatus(line(name, progress, reading, (now - began) / NANOS_PER_SECOND));
        }
        return true;
    }

    /** It fits 80 columns, as a line that wraps could not be erased. */
    static String line(String name, Progress progress, int reading, double seconds) {
        double share = progress.totalBytes() == 0 ? 1 : (double) progress.bytesRead() / progress.totalBytes();
        long left = share == 0 ? 0 : Math.round(seconds * (1 - share) / share);
        String tail = share == 1
                ? "finishing"
                : String.format(
                        Locale.ROOT,
                        "%.1f MB/s  %d:%02d left",
                        progress.bytesRead() / MEGA / seconds,
                        left / 60,
                        left % 60);
        return String.format(
                Locale.ROOT,
                "%s [%s] %3d%%  %s%s",
                Width.cut(name, NAME_WIDTH),
                Width.pad("#".repeat((int) (share * BAR_WIDTH)), BAR_WIDTH),
                (int) (share * 100),
                tail,
                reading > 1 ? "  pass " + reading : "");
    }

    @Override
    public void close() {
        terminal.eraseStatus();
    }
}

package org.feedmill.bench.crash;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Lets the partners send files in the background until it is closed. */
final class Supply implements AutoCloseable {
    private static final long PAUSE_MILLIS = 50;

    private final FutureTask<Void> sending;
    private volatile boolean isOpen = true;

    Supply(List<Partner> partners) {
        sending = new FutureTask<>(() -> {
            while (isOpen) {
                for (Partner partner : partners) {
                    partner.topUp();
                }
                Thread.sleep(PAUSE_MILLIS);
            }
            return null;
        });
        new Thread(sending, "supply").start();
    }

    @Override
    public void close() throws IOException {
        isOpen = false;
        try {
            sending.get();
        } catch (ExecutionException e) {
            throw new IOException("A file could not be sent.", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("Interrupted while the last files were sent.", e);
        }
    }
}

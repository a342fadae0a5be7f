package org.feedmill.engine;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.feedmill.analyze.Reading;
import org.feedmill.parse.Batch;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.Framer;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.feedmill.write.Document;
import org.jspecify.annotations.Nullable;

/**
 * Works on batches in parallel and commits them in order. Only the framing thread calls it, and that thread waits while
 * too much is in flight, which is what bounds the memory of an import.
 */
final class Pipeline implements Framer.Pool, AutoCloseable {
    /** What a batch is reckoned to come to with its errors and its output, which goes to disk before it is that large. */
    static final int GROWTH = 16;

    /** Enough that no thread runs dry while the framer reads, or while the oldest batch waits for a core. */
    private static final int BATCHES_PER_THREAD = 4;

    private record Flight(
            Batch batch, Worker worker, int size, CompletableFuture<Worker> worked, CompletableFuture<?> committed) {}

    private final Supplier<Worker> workers;
    private final Tuning tuning;
    private final Committer committer;
    private final int batchRows;
    private final Deque<Flight> inFlight = new ArrayDeque<>();
    private final Deque<Batch> freeBatches = new ArrayDeque<>();
    private final Deque<Worker> freeWorkers = new ArrayDeque<>();
    private final Set<Worker> openWorkers = new HashSet<>();
    private CompletableFuture<?> lastCommit = CompletableFuture.completedFuture(null);
    private long bytesInFlight;
    private @Nullable ExecutorService threads;

    Pipeline(Plan plan, Tuning tuning, Supplier<Worker> workers, Committer committer) {
        this.workers = workers;
        this.tuning = tuning;
        this.committer = committer;
        this.batchRows = Math.max(1, tuning.batchCells() / mostFieldsOfARow(plan));
    }

    private static int mostFieldsOfARow(Plan plan) {
        Map<Kind, Integer> fields = new HashMap<>();
        for (Document document : plan.documents()) {
            fields.merge(
                    document.dataset().source().record(),
                    document.dataset().fields().size(),
                    Integer::sum);
        }
        return plan.tree().records().stream()
                .mapToInt(kind -> Math.max(1, Math.max(kind.columns().size(), fields.getOrDefault(kind, 0))))
                .max()
                .orElseThrow();
    }

    @Override
    public Batch take() {
        return freeBatches.isEmpty()
                ? new Batch(new RawBatch(batchRows, tuning.batchCells(), tuning.batchBytes()))
                : freeBatches.pop();
    }

    @Override
    public void giveBack(Batch batch) {
        freeBatches.push(batch);
    }

    /**
     * Works on a file's first batch and commits it, under the readings that it suggests itself, and gives those. Starting
     * from them, few files need a second pass.
     */
    List<Reading> submitFirst(Batch batch, Evidence trial) throws IOException {
        Worker worker = freeWorker().work(batch, trial.weigh().readings());
        trial.add(worker.clues(), batch.raw().sheet());
        Evidence.Verdict suggested = trial.weigh();
        commitNow(batch, suggested.overturned() ? worker.work(batch, suggested.readings()) : worker);
        return suggested.readings();
    }

    void submit(Batch batch, List<Reading> readings, boolean isLast) throws IOException {
        int size = batch.raw().size();
        while (!inFlight.isEmpty()
                && (inFlight.size() > BATCHES_PER_THREAD * tuning.threads()
                        || (bytesInFlight + size) * GROWTH > tuning.heapBudget())) {
            retireOldest();
        }
        Worker worker = freeWorker();
        if (tuning.threads() == 1 || (isLast && threads == null)) {
            commitNow(batch, worker.work(batch, readings));
            return;
        }
        if (threads == null) {
            threads = Executors.newFixedThreadPool(
                    tuning.threads(),
                    Thread.ofPlatform().name("feedmill-worker").daemon().factory());
        }
        CompletableFuture<Worker> worked = CompletableFuture.supplyAsync(() -> worker.work(batch, readings), threads);
        lastCommit = lastCommit.thenAcceptBoth(worked, (_, done) -> commit(batch, done));
        inFlight.add(new Flight(batch, worker, size, worked, lastCommit));
        bytesInFlight += size;
    }

    /** Waits for every batch, and throws the first fault of any. */
    void drain() throws IOException {
        while (!inFlight.isEmpty()) {
            retireOldest();
        }
    }

    private void commitNow(Batch batch, Worker worker) throws IOException {
        committer.commit(batch, worker);
        recycle(batch, worker, batch.raw().size());
    }

    private void commit(Batch batch, Worker worker) {
        try {
            committer.commit(batch, worker);
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }

    private void retireOldest() throws IOException {
        Flight oldest = inFlight.removeFirst();
        try {
            oldest.committed.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        bytesInFlight -= oldest.size;
        recycle(oldest.batch, oldest.worker, oldest.size);
    }

    private void recycle(Batch batch, Worker worker, int size) throws IOException {
        // Buffers that grew for a huge record are left to the garbage collector.
        if (size <= 4L * tuning.batchBytes() + (1 << 16)) {
            freeBatches.push(batch);
            freeWorkers.push(worker);
        } else {
            openWorkers.remove(worker);
            worker.close();
        }
    }

    private Worker freeWorker() {
        Worker worker = freeWorkers.isEmpty() ? workers.get() : freeWorkers.pop();
        openWorkers.add(worker);
        return worker;
    }

    @Override
    public void close() throws IOException {
        if (threads != null) {
            threads.shutdown();
        }
        // After a fault, later batches may still be at work, and must not write in a spool that has been finished.
        inFlight.forEach(
                flight -> flight.worked.exceptionally(_ -> flight.worker).join());
        IOUtils.close(openWorkers.toArray(Worker[]::new));
    }
}

package org.feedmill.engine;

/**
 * How an import is cut up and spread over threads. No result depends on any of it.
 *
 * @param readSize the bytes asked of the input at a time
 * @param batchBytes the text in one batch
 * @param batchCells the cells in one batch, as read or as written
 * @param heapBudget the bytes that batches in flight may take, and as much again for {@code unique}
 */
public record Tuning(int threads, int readSize, int batchBytes, int batchCells, long heapBudget) {

    public static Tuning forThisMachine() {
        Runtime runtime = Runtime.getRuntime();
        return new Tuning(
                runtime.availableProcessors(),
                1 << 20,
                256 << 10,
                16 << 10,
                Math.min(runtime.maxMemory() / 8, 256 << 20));
    }
}

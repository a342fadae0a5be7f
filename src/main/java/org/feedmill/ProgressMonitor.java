package org.feedmill;

/** Hears how far a stage has come, and can cancel it. */
@FunctionalInterface
public interface ProgressMonitor {
    /**
     * Called on the thread that runs the stage, for each batch of some thousand rows.
     *
     * @return false to cancel, which ends the stage with a {@link FeedmillException} of kind {@code CANCEL}
     */
    boolean shouldGoOn(Progress progress);

    /**
     * How far one pass over the file has come.
     *
     * @param bytesRead the bytes read in this pass
     * @param totalBytes the file's size
     * @param rowsRead the rows read in this pass, skipped ones too
     * @param pass from 1; the file is read again if rows depend on what stands much later in it
     */
    record Progress(long bytesRead, long totalBytes, long rowsRead, int pass) {}
}

package org.feedmill.tokenize;

/** The parser's opinion of a file's first rows, as cut with one candidate separator. */
public interface SampleJudge {
    /** How far down a block's header may stand, and so the longest sample. */
    int MOST_ROWS = 1000;

    /**
     * How well a sample suits the template.
     *
     * @param fits whether the template could read it
     * @param score ranks samples, among those that fit or among those that do not
     */
    record Fit(boolean fits, long score) implements Comparable<Fit> {
        @Override
        public int compareTo(Fit other) {
            return fits != other.fits ? Boolean.compare(fits, other.fits) : Long.compare(score, other.score);
        }
    }

    Fit judge(RawBatch sample);

    /** Whether the sample's header has just one cell, so that no line is to be cut at all. */
    boolean findsHeaderOfOneCell(RawBatch sample);

    /** The sheets that the template asks for. */
    default SheetChoice sheets() {
        return SheetChoice.ANY;
    }
}

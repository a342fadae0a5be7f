package org.feedmill.tokenize;

/** The parser's opinion of a file's first rows, as cut with one candidate separator. */
@FunctionalInterface
public interface SampleJudge {

    /**
     * How well a sample suits the template.
     *
     * @param fits whether the template could read it
     * @param score ranks samples, among those that fit or among those that do not
     */
    record Fit(boolean fits, long score) {}

    Fit judge(RawBatch sample);
}

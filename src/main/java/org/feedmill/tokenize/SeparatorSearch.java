package org.feedmill.tokenize;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.jspecify.annotations.Nullable;

/** Finds a file's cell separator by cutting its first rows with the declared one, or else with each usual one. */
final class SeparatorSearch {
    /** They compete with the empty one, which reads each line as one cell and wins a tie. */
    private static final List<String> CANDIDATES = List.of(",", ";", "\t", "|");

    /** Most headers are near the top, so a short sample comes first. */
    static final int SHORT_SAMPLE = 20;

    private static final int[] SAMPLE_ROWS = {SHORT_SAMPLE, SampleJudge.MOST_ROWS};

    private static final int SAMPLE_CELLS = 1 << 19;
    private static final int SAMPLE_BYTES = 4 << 20;

    private final Window window;
    private final Dialect dialect;
    private final Limits limits;
    private @Nullable Refusal cutShort;

    SeparatorSearch(Window window, Dialect dialect, Limits limits) {
        this.window = window;
        this.dialect = dialect;
        this.limits = limits;
    }

    Dialect run(SampleJudge judge) throws IOException {
        if (!dialect.cellSeparator().isPresent()) {
            return search(judge);
        }
        // Where there are blocks, a later header may be wider than the first.
        boolean oneCell = dialect.tableSeparator().isEmpty()
                && judge.findsHeaderOfOneCell(sample(dialect.cellSeparator().text(), SAMPLE_ROWS[0]));
        return oneCell ? dialect.withCellSeparator("") : dialect;
    }

    /** Whether a candidate stands in a row that was read as one cell. In quotes it would be data anyway. */
    static boolean wouldCut(RawBatch batch, int row, Dialect dialect) {
        String line = batch.rawLine(row);
        return batch.kind(row) == RowKind.CELLS
                && CANDIDATES.stream()
                        .anyMatch(candidate -> line.contains(candidate) && !dialect.clashesWith(candidate))
                && line.equals(batch.cell(row, 0));
    }

    private Dialect search(SampleJudge judge) throws IOException {
        RawBatch top = sample("", 1);
        if (top.rows() == 1 && top.kind(0) == RowKind.SEPARATOR_LINE) {
            String named = requireNonNull(RecordScanner.separatorNamedBy(top.text(), 0, top.rowEnd(0)));
            if (!dialect.clashesWith(named)) {
                return dialect.withCellSeparator(named);
            }
        }
        List<String> best = List.of();
        boolean fits = false;
        for (int rows : SAMPLE_ROWS) {
            Map<String, SampleJudge.Fit> fitsBySeparator = new LinkedHashMap<>();
            RawBatch uncut = sample("", rows);
            fitsBySeparator.put("", judge.judge(uncut));
            for (String candidate : CANDIDATES) {
                RawBatch cut = dialect.clashesWith(candidate) ? uncut : sample(candidate, rows);
                if (!cut.hasCellsOf(uncut)) {
                    fitsBySeparator.put(candidate, judge.judge(cut));
                }
            }
            SampleJudge.Fit bestFit = Collections.max(fitsBySeparator.values());
            fitsBySeparator.values().removeIf(fit -> !fit.equals(bestFit));
            best = List.copyOf(fitsBySeparator.keySet());
            fits = bestFit.fits();
            if (fits && (best.size() == 1 || best.get(0).isEmpty())) {
                return dialect.withCellSeparator(best.get(0));
            }
        }
        if (fits) {
            throw ambiguous(best);
        }
        if (cutShort != null) {
            throw cutShort;
        }
        return dialect.withCellSeparator(best.get(0));
    }

    private RawBatch sample(String separator, int rows) throws IOException {
        RawBatch sample = new RawBatch(rows, SAMPLE_CELLS, SAMPLE_BYTES);
        try {
            RecordScanner.of(window, dialect.withCellSeparator(separator), limits)
                    .readSample(sample);
        } catch (Refusal refusal) {
            // It may be this candidate's fault. If none fits, it is the better explanation.
            cutShort = refusal;
        }
        return sample;
    }

    private static Refusal ambiguous(List<String> separators) {
        String named = separators.stream()
                .map(separator -> separator.equals("\t") ? "a tab" : "'" + separator + "'")
                .collect(Collectors.joining(" and "));
        return new Refusal(
                1,
                Stage.TOKENIZE,
                ErrorCode.AMBIGUOUS_SEPARATOR,
                "The rows fit the template equally well with " + named
                        + " between the cells. Set tokenizer.cellSeparator.");
    }
}

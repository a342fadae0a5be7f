package org.feedmill.infer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.feedmill.config.Limits;
import org.feedmill.config.Sheet;
import org.feedmill.engine.Job;
import org.feedmill.engine.Tokenizing;
import org.feedmill.parse.Headings;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.WidthJudge;

/** A file that is read as raw rows, with no template to go by. */
final class Sample {
    /** Takes a row of cells, and says whether to go on. */
    @FunctionalInterface
    interface RowTaker {
        boolean take(RawBatch batch, int row);
    }

    private final Job job;
    private final Tokenizer tokenizer;
    private final Path folder;
    private Optional<String> separator = Optional.empty();

    Sample(Job job, Tokenizer tokenizer, Path folder) {
        this.job = job;
        this.tokenizer = tokenizer;
        this.folder = folder;
    }

    static String nameOf(Sheet sheet) {
        return Objects.toString(sheet.name(), "");
    }

    /** What stood between the cells when it was last read, if it is one text. */
    Optional<String> separator() {
        return separator.filter(it -> !it.isEmpty());
    }

    /** Throws the {@code Refusal} of a file that cannot be read. */
    void read(RowTaker taker) throws IOException {
        separator = new Tokenizing(job).scan(tokenizer, new WidthJudge(), Limits.DEFAULTS, folder, batch -> {
            for (int row = 0; row < batch.rows(); row++) {
                if (batch.kind(row) == RowKind.CELLS && !taker.take(batch, row)) {
                    return false;
                }
            }
            return true;
        });
    }

    /** Those of the sheets that hold anything, by name. */
    Map<String, Outline> outlines() throws IOException {
        Map<String, Outline> outlines = new LinkedHashMap<>();
        Top top = new Top(outlines);
        read(top);
        top.endSheet();
        return outlines;
    }

    /** Keeps the first rows of one sheet after another. */
    private static final class Top implements RowTaker {
        private static final int MOST_BYTES = 4 << 20;

        private final Map<String, Outline> outlines;
        private final List<SampleRow> rows = new ArrayList<>();
        private Sheet sheet = Sheet.NONE;
        private long bytes;
        private long lastLine;
        private boolean followsBlank;

        Top(Map<String, Outline> outlines) {
            this.outlines = outlines;
        }

        @Override
        public boolean take(RawBatch batch, int row) {
            if (!batch.sheet().equals(sheet)) {
                endSheet();
                sheet = batch.sheet();
            }
            if (rows.size() == Headings.MOST_ROWS_SEARCHED + HeaderSearch.WITNESSES || bytes > MOST_BYTES) {
                return sheet.name() != null;
            }
            // A sheet leaves its blank rows out.
            SampleRow found =
                    SampleRow.of(batch, row, followsBlank || (sheet.isGrid() && batch.line(row) > lastLine + 1));
            followsBlank = found.filled() == 0;
            lastLine = found.line();
            if (!followsBlank) {
                rows.add(found);
                bytes += found.text().length()
                        + (long) Long.BYTES * found.cells().size();
            }
            return true;
        }

        void endSheet() {
            if (!rows.isEmpty()) {
                outlines.put(nameOf(sheet), HeaderSearch.outline(List.copyOf(rows), sheet.isGrid()));
            }
            rows.clear();
            bytes = 0;
        }
    }
}

package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Utf8;

/** Runs the tokenizer alone. */
final class Tokenized {
    private Tokenized() {}

    static List<List<String>> rows(Path folder, String options, String input) throws IOException {
        return rows(folder, options, input.getBytes(UTF_8));
    }

    /** Each row's cells, or its kind if it has none; the same whether the input comes at once or byte by byte. */
    static List<List<String>> rows(Path folder, String options, byte[] input) throws IOException {
        Section template = Setting.read(
                        Files.writeString(folder.resolve("template.yaml"), "tokenizer: {" + options + "}"))
                .openSection();
        Tokenizer tokenizer = Tokenizers.read(template, Limits.DEFAULTS);
        List<List<String>> rows = read(tokenizer, new ByteArrayInputStream(input), 1 << 16, 1000);
        assertThat(read(tokenizer, oneByteAtATime(input), 1, 1)).isEqualTo(rows);
        return rows;
    }

    private static List<List<String>> read(Tokenizer tokenizer, InputStream in, int readSize, int batchRows)
            throws IOException {
        RowReader reader = tokenizer.open(in, new NoOpinion(), readSize);
        RawBatch batch = new RawBatch(batchRows, 1 << 16, 1 << 16);
        List<List<String>> rows = new ArrayList<>();
        for (boolean more = true; more; batch.clear()) {
            more = reader.read(batch);
            for (int row = 0; row < batch.rows(); row++) {
                int first = batch.firstCell(row);
                rows.add(
                        batch.kind(row) == RowKind.CELLS
                                ? IntStream.range(first, first + batch.cellCount(row))
                                        .mapToObj(cell ->
                                                Utf8.string(batch.text(), batch.cellStart(cell), batch.cellEnd(cell)))
                                        .toList()
                                : List.of(batch.kind(row).name()));
            }
        }
        return rows;
    }

    private static final class NoOpinion implements SampleJudge {
        @Override
        public Fit judge(RawBatch sample) {
            return new Fit(false, 0);
        }

        @Override
        public boolean findsHeaderOfOneCell(RawBatch sample) {
            return false;
        }
    }

    private static InputStream oneByteAtATime(byte[] input) {
        return new ByteArrayInputStream(input) {
            @Override
            public synchronized int read(byte[] into, int at, int length) {
                return super.read(into, at, Math.min(length, 1));
            }
        };
    }
}

package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.unpack.Input;
import org.feedmill.value.Utf8;

/**
 * What the tokenizer alone makes of an input.
 *
 * @param refusal its line and code, or empty
 */
record Tokenized(List<Row> rows, String refusal) {

    /**
     * A row, apart from its batch.
     *
     * @param positions for fixed width, the character that starts at each position, or "_" inside one
     */
    record Row(long line, RowKind kind, List<String> cells, String raw, int continuations, String positions) {
        /** Its cells, or its kind if that is another. */
        List<String> shown() {
            return kind == RowKind.CELLS ? cells : List.of(kind.name());
        }
    }

    static Tokenizer tokenizer(String options, String limits) throws IOException {
        Path file = Files.createTempFile("template", ".yaml");
        try {
            Files.writeString(file, "tokenizer: {" + options + "}\nlimits: {" + limits + "}");
            Section template = Setting.read(file).openSection();
            return Tokenizers.read(template, Limits.read(template));
        } finally {
            Files.delete(file);
        }
    }

    static List<List<String>> rows(String options, String input) throws IOException {
        return rows(options, input.getBytes(UTF_8));
    }

    static List<List<String>> rows(String options, byte[] input) throws IOException {
        Tokenized result = of(tokenizer(options, ""), input);
        assertThat(result.refusal()).isEmpty();
        return result.rows().stream().map(Row::shown).toList();
    }

    static Tokenized of(String options, String input) throws IOException {
        return of(options, "", input);
    }

    static Tokenized of(String options, String limits, String input) throws IOException {
        return of(tokenizer(options, limits), input.getBytes(UTF_8));
    }

    /** Checks that the result is the same for several sizes of read and batch. */
    static Tokenized of(Tokenizer tokenizer, byte[] input) throws IOException {
        Tokenized result = read(tokenizer, new ByteArrayInputStream(input), 1 << 16, 1000);
        assertThat(read(tokenizer, oneByteAtATime(input), 1, 1)).isEqualTo(result);
        assertThat(read(tokenizer, new ByteArrayInputStream(input), 23, 3)).isEqualTo(result);
        return result;
    }

    /** The file of rejects that the chosen rows of cells make. */
    static byte[] rejects(Tokenizer tokenizer, byte[] input, Predicate<Row> chosen) throws IOException {
        RowReader reader = tokenizer.open(asInput(new ByteArrayInputStream(input)), new NoOpinion(), 64);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (RejectsWriter writer = reader.rejects().open(out)) {
            Preamble preamble = new Preamble();
            RawBatch batch = new RawBatch(1, 1 << 16, 1 << 16);
            for (boolean more = true; more; batch.clear()) {
                more = reader.read(batch);
                if (batch.rows() > 0 && batch.kind(0) == RowKind.CELLS && chosen.test(row(batch, 0, false))) {
                    writer.write(preamble, batch, 0);
                }
                preamble = batch.endsBlock() ? new Preamble() : preamble;
            }
        }
        return out.toByteArray();
    }

    /** Each row as its line and cells, then any refusal. */
    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        rows.forEach(row -> parts.add(row.line() + "" + row.shown()));
        parts.add(refusal);
        return String.join(" ", parts).strip();
    }

    private static Tokenized read(Tokenizer tokenizer, InputStream in, int readSize, int batchRows) throws IOException {
        RowReader reader = tokenizer.open(asInput(in), new NoOpinion(), readSize);
        RawBatch batch = new RawBatch(batchRows, 1 << 16, 1 << 16);
        List<Row> rows = new ArrayList<>();
        String refusal = "";
        for (boolean more = true; more; batch.clear()) {
            try {
                more = reader.read(batch);
            } catch (Refusal e) {
                refusal = e.error().line() + " " + e.error().code().label();
                more = false;
            }
            int count = batch.rows();
            assertThat(count).isLessThanOrEqualTo(batchRows);
            RawBatch copy = new RawBatch(batchRows, 1 << 16, 1 << 16);
            for (int row = 0; row < count; row++) {
                copy.append(batch, row);
                rows.add(row(batch, row, tokenizer.isFixedWidth()));
                assertThat(row(copy, row, tokenizer.isFixedWidth())).isEqualTo(rows.getLast());
            }
        }
        return new Tokenized(rows, refusal);
    }

    static Row row(RawBatch batch, int row, boolean fixedWidth) {
        int first = batch.firstCell(row);
        return new Row(
                batch.line(row),
                batch.kind(row),
                IntStream.range(first, first + batch.cellCount(row))
                        .mapToObj(cell -> Utf8.string(batch.text(), batch.cellStart(cell), batch.cellEnd(cell)))
                        .toList(),
                Utf8.string(batch.text(), batch.rowStart(row), batch.nextRowStart(row)),
                batch.continuations(row),
                fixedWidth && batch.kind(row) == RowKind.CELLS ? positions(batch, row) : "");
    }

    private static String positions(RawBatch batch, int row) {
        Ruler ruler = new Ruler();
        ruler.moveTo(batch, row);
        assertThat(ruler.offset(ruler.length())).isEqualTo(batch.cellEnd(batch.firstCell(row)));
        StringBuilder positions = new StringBuilder();
        for (int position = 0; position < ruler.length(); position++) {
            int at = ruler.offset(position);
            positions.appendCodePoint(at == Ruler.INSIDE_CHARACTER ? '_' : Utf8.codePointAt(batch.text(), at));
        }
        return positions.toString();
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

    private static Input asInput(InputStream text) {
        return new Input(text, null, new Input.Room(Path.of("unused"), 0, 0));
    }
}

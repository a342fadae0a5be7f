package org.feedmill.tokenize;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.unpack.Input;

/** Reads records whose values stand at fixed positions. */
final class FixedTokenizer implements Tokenizer {
    static final List<String> KEYS =
            List.of("encoding", "recordSeparator", "tableSeparator", "comment", "recordLength", "unit");

    private final Charset encoding;
    private final Dialect dialect;
    private final Measure measure;
    private final int recordLength;
    private final Limits limits;

    private FixedTokenizer(Charset encoding, Dialect dialect, Measure measure, int recordLength, Limits limits) {
        this.encoding = encoding;
        this.dialect = dialect;
        this.measure = measure;
        this.recordLength = recordLength;
        this.limits = limits;
    }

    static Tokenizer read(Section options, Limits limits) {
        Charset encoding = Encodings.read(options);
        Dialect dialect = Dialect.readFixed(options);
        int recordLength = options.find("recordLength")
                .map(setting -> setting.number(1, limits.recordSize()))
                .orElse(FixedScanner.ANY_LENGTH);
        if (recordLength != FixedScanner.ANY_LENGTH && dialect.recordPattern().isPresent()) {
            throw options.get("recordLength")
                    .error(
                            "'recordLength' and a pattern as 'recordSeparator' both say where a record ends. Remove one.");
        }
        return new FixedTokenizer(encoding, dialect, readUnit(options, encoding), recordLength, limits);
    }

    private static Measure readUnit(Section options, Charset encoding) {
        boolean bytes = options.find("unit")
                .map(setting -> setting.choice(Map.of("characters", false, "bytes", true)))
                .orElse(false);
        if (!bytes) {
            return Measure.CHARACTERS;
        }
        return Measure.bytesOf(encoding)
                .orElseThrow(() -> options.get("unit")
                        .error("Positions cannot be counted in bytes of " + encoding
                                + ", where a character does not always take the same number of them."
                                + " Use unit: characters, or have the file sent in another encoding."));
    }

    @Override
    public RowReader open(Input input, SampleJudge judge, int readSize) throws IOException {
        Window window = Window.open(input.stream(), encoding, dialect, limits, readSize);
        Charset found = window.input().charset();
        // A byte-order mark names a form of Unicode, and each of those can be measured.
        Measure inFile = measure.countsBytes() && !found.equals(encoding)
                ? Measure.bytesOf(found).orElseThrow()
                : measure;
        return new TextReader(
                window.input(), dialect, new FixedScanner(window, dialect, limits, inFile, recordLength), recordLength);
    }

    @Override
    public boolean isFixedWidth() {
        return true;
    }

    @Override
    public void applyUnit(RawBatch batch) {
        batch.setMeasure(measure);
    }
}

package org.feedmill.tokenize;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.unpack.Input;

/** Reads CSV and its relatives. */
final class DelimitedTokenizer implements Tokenizer {
    static final List<String> KEYS = List.of(
            "encoding",
            "cellSeparator",
            "recordSeparator",
            "tableSeparator",
            "quote",
            "escape",
            "comment",
            "continuation");

    private final Charset encoding;
    private final Dialect dialect;
    private final Limits limits;

    private DelimitedTokenizer(Charset encoding, Dialect dialect, Limits limits) {
        this.encoding = encoding;
        this.dialect = dialect;
        this.limits = limits;
    }

    static Tokenizer read(Section options, Limits limits) {
        return new DelimitedTokenizer(Encodings.read(options), Dialect.read(options), limits);
    }

    @Override
    public RowReader open(Input input, SampleJudge judge, int readSize) throws IOException {
        Window window = Window.open(input.stream(), encoding, dialect, limits, readSize);
        Dialect found = new SeparatorSearch(window, dialect, limits).run(judge);
        return new TextReader(window.input(), found, RecordScanner.of(window, found, limits), FixedScanner.ANY_LENGTH);
    }
}

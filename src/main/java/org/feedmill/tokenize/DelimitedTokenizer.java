package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import org.feedmill.config.Limits;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** Reads CSV and its relatives. */
public final class DelimitedTokenizer implements Tokenizer {
    private final Charset encoding;
    private final Dialect dialect;
    private final Limits limits;

    private DelimitedTokenizer(Charset encoding, Dialect dialect, Limits limits) {
        this.encoding = encoding;
        this.dialect = dialect;
        this.limits = limits;
    }

    /** Reads the {@code tokenizer} section of a template. */
    public static Tokenizer read(Section template, Limits limits) {
        Section options = template.section(
                "tokenizer",
                "type",
                "encoding",
                "cellSeparator",
                "recordSeparator",
                "tableSeparator",
                "quote",
                "escape",
                "comment");
        options.find("type").ifPresent(type -> type.choice("tokenizer", Map.of("delimited", true)));
        Charset encoding =
                options.find("encoding").map(DelimitedTokenizer::charset).orElse(UTF_8);
        return new DelimitedTokenizer(encoding, Dialect.read(options), limits);
    }

    private static Charset charset(Setting setting) {
        try {
            return Charset.forName(setting.text());
        } catch (IllegalArgumentException e) {
            throw setting.error(Names.unknown(
                    "encoding", setting.text(), Charset.availableCharsets().keySet()));
        }
    }

    @Override
    public RowReader open(InputStream in, SampleJudge judge, int readSize) throws IOException {
        Utf8Input input = Utf8Input.open(in, encoding);
        Window window = new Window(input, readSize, dialect.lookahead() + Long.BYTES, limits.recordSize());
        Dialect found = new SeparatorSearch(window, dialect, limits).run(judge);
        return new Reader(input, found, new RecordScanner(window, found, limits));
    }

    private record Reader(Utf8Input input, Dialect dialect, RecordScanner scanner) implements RowReader {
        @Override
        public boolean read(RawBatch batch) throws IOException {
            return scanner.readBlock(batch);
        }

        @Override
        public Optional<String> cellSeparator() {
            return Optional.of(dialect.cellSeparator()).filter(Token::isPresent).map(Token::text);
        }

        @Override
        public RejectsWriter openRejects(OutputStream out) throws IOException {
            return new TextRejects(input.writerLikeThis(out), dialect);
        }
    }
}

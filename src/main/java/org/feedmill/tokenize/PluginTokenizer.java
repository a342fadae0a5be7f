package org.feedmill.tokenize;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.feedmill.ErrorCode;
import org.feedmill.FeedmillException;
import org.feedmill.RawRow;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Plugins;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.spi.Options;
import org.feedmill.spi.TokenizerPlugin;
import org.feedmill.unpack.Input;
import org.jspecify.annotations.Nullable;

/** Fills batches with the rows of a plug-in, and holds them to the template's limits. */
record PluginTokenizer(TokenizerPlugin plugin, TokenizerPlugin.FileTokenizer tokenizer, Limits limits)
        implements Tokenizer {

    static Tokenizer read(TokenizerPlugin plugin, Section section, Limits limits) {
        Options options = Plugins.options(plugin, section, List.of("type"));
        return new PluginTokenizer(plugin, Plugins.call(plugin, () -> plugin.create(options)), limits);
    }

    @Override
    public RowReader open(Input input, SampleJudge judge, int readSize) {
        return new Reader(CloseShieldInputStream.wrap(input.stream()));
    }

    private final class Reader implements RowReader {
        private final InputStream in;
        private TokenizerPlugin.@Nullable RowSource source;
        private long lastLine;

        Reader(InputStream in) {
            this.in = in;
        }

        @Override
        public boolean read(RawBatch batch) {
            while (!batch.isFull()) {
                RawRow row = next();
                if (row == null) {
                    batch.endBlock();
                    return false;
                }
                lastLine = row.line();
                if (row.cells().size() > limits.columns()) {
                    throw limits.tooManyColumns(lastLine);
                }
                if (Math.max(
                                row.text().length(),
                                row.cells().stream().mapToLong(String::length).sum())
                        > limits.recordSize()) {
                    throw limits.recordTooLong(lastLine);
                }
                batch.add(lastLine, row.text(), row.cells());
            }
            return true;
        }

        private @Nullable RawRow next() {
            try {
                source = source != null ? source : tokenizer.open(in);
                return source.next();
            } catch (IOException e) {
                throw new Refusal(
                        0,
                        Stage.TOKENIZE,
                        ErrorCode.BAD_FILE,
                        "The file cannot be read as " + plugin.name() + (lastLine > 0 ? " after line " + lastLine : "")
                                + ": " + FeedmillException.reason(e) + ". Have it sent again.");
            } catch (RuntimeException | LinkageError e) {
                throw Plugins.failure(plugin, 0, e);
            }
        }

        @Override
        public Optional<String> cellSeparator() {
            return Optional.empty();
        }

        @Override
        public RejectsWriter.Opener rejects() {
            return out -> new TextRejects(
                    new OutputStreamWriter(out, tokenizer.rejectsEncoding()),
                    Dialect.read(Section.empty()),
                    FixedScanner.ANY_LENGTH);
        }
    }
}

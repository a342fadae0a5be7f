package org.feedmill.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.feedmill.RawRow;
import org.jspecify.annotations.Nullable;

/** A kind of file, used as <code>tokenizer: {type: NAME}</code>. The parser treats its rows like those of delimited text. */
public interface TokenizerPlugin extends Plugin {
    /** The tokenizer for one template. It is asked for once, at load, and may be used by several imports at a time. */
    FileTokenizer create(Options options);

    /** Cuts files into rows. */
    @FunctionalInterface
    interface FileTokenizer {
        /**
         * Starts to read a file, which may be read more than once. Feedmill closes the stream.
         *
         * @throws IOException as {@link RowSource#next()} does
         */
        RowSource open(InputStream in) throws IOException;

        /** The encoding of the rejects file, in which each row's text is followed by a line feed. */
        default Charset rejectsEncoding() {
            return UTF_8;
        }
    }

    /** The rows of one file. */
    @FunctionalInterface
    interface RowSource {
        /**
         * The next row, or null at the end.
         *
         * @throws IOException if the file is damaged, which refuses it with {@code bad-file} and this message
         */
        @Nullable
        RawRow next() throws IOException;
    }
}

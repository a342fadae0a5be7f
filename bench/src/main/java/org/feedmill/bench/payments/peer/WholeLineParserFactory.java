package org.feedmill.bench.payments.peer;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.beanio.stream.RecordReader;
import org.beanio.stream.fixedlength.FixedLengthRecordParserFactory;
import org.jspecify.annotations.Nullable;

/** Gives BeanIO a line at a time. Its own reader takes a lock for every character. */
public final class WholeLineParserFactory extends FixedLengthRecordParserFactory {
    @Override
    public RecordReader createReader(Reader in) {
        return new LineReader(new BufferedReader(in, 1 << 16));
    }

    private static final class LineReader implements RecordReader {
        private final BufferedReader in;
        private @Nullable String line;
        private int lineNumber;

        LineReader(BufferedReader in) {
            this.in = in;
        }

        @Override
        public @Nullable String read() throws IOException {
            line = in.readLine();
            lineNumber++;
            return line;
        }

        @Override
        public int getRecordLineNumber() {
            return lineNumber;
        }

        @Override
        public @Nullable String getRecordText() {
            return line;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}

package org.feedmill.shape;

import java.io.OutputStream;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.ErrorCode;
import org.feedmill.markup.Markup;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.write.MessageEncoder;
import org.jspecify.annotations.Nullable;

/** Where a walk through a shape writes: a whole document, or just the items of its outermost repeats. */
abstract class Outlet {
    private static final int PIECE = 1 << 16;

    final Markup markup;

    /** What the markup has written, and the stream has yet to get. */
    final ByteSink bytes;

    private final OutputStream out;

    Outlet(Markup markup, ByteSink bytes, OutputStream out) {
        this.markup = markup;
        this.bytes = bytes;
        this.out = out;
    }

    final void flush() {
        Uncheck.run(() -> out.write(bytes.bytes(), 0, bytes.size()));
        bytes.resize(0);
    }

    /** Whether it takes what stands around the outermost repeats. */
    abstract boolean isWhole();

    /** Wraps the writing of one outermost item. */
    Runnable item(Run run, @Nullable Field key, Runnable body) {
        return body;
    }

    /** Is run after each row of any repeat. */
    abstract void afterRow();

    /** Passes the markup's bytes on to a stream, piece by piece. */
    static final class Streaming extends Outlet {
        private final boolean isWhole;

        Streaming(Markup markup, ByteSink bytes, OutputStream out, boolean isWhole) {
            super(markup, bytes, out);
            this.isWhole = isWhole;
        }

        @Override
        boolean isWhole() {
            return isWhole;
        }

        @Override
        void afterRow() {
            if (bytes.size() > PIECE) {
                flush();
            }
        }
    }

    /** Makes each item a message, and rejects the rows of one that is too large. */
    static final class Messaging extends Outlet {
        private static final class TooLarge extends RuntimeException {
            TooLarge() {
                super(null, null, false, false);
            }
        }

        private final int mostBytes;

        Messaging(Markup markup, ByteSink bytes, OutputStream out, int mostBytes) {
            super(markup, bytes, out);
            this.mostBytes = mostBytes;
        }

        @Override
        boolean isWhole() {
            return false;
        }

        @Override
        Runnable item(Run run, @Nullable Field key, Runnable body) {
            MessageEncoder encoder = new MessageEncoder(
                    _ -> {
                        body.run();
                        return 0;
                    },
                    key,
                    run.row());
            return () -> {
                RowLevel own = run.atHand();
                try {
                    encoder.encode(bytes);
                    afterRow();
                    flush();
                } catch (TooLarge e) {
                    bytes.resize(0);
                    run.setAtHand(own);
                    run.reject(
                            ErrorCode.TOO_LARGE,
                            "Its part of the document takes more than the " + mostBytes
                                    + " bytes that a message may have. Make the parts smaller, or raise both maxRequestSize in the target's URI and the topic's max.message.bytes.");
                }
            };
        }

        @Override
        void afterRow() {
            if (bytes.size() > mostBytes) {
                throw new TooLarge();
            }
        }
    }
}

package org.feedmill.unpack;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Bytes that come out of something packed or encrypted. A fault in them is a refusal, now and at every later read. */
class UnpackedStream extends InputStream {
    private final InputStream in;
    private final String thing;
    private final Allowance allowance;
    private @Nullable RuntimeException fault;

    /** {@code thing} is what a refusal calls it. */
    UnpackedStream(InputStream in, String thing, Allowance allowance) {
        this.in = in;
        this.thing = thing;
        this.allowance = allowance;
    }

    /** Looks at what has been read, or with a count of -1 at the end. */
    void check(byte[] bytes, int start, int count) throws IOException {}

    @Override
    public final int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public final int read(byte[] into, int at, int length) {
        if (fault == null) {
            try {
                int count = in.read(into, at, length);
                check(into, at, count);
                allowance.spend(Math.max(count, 0));
                return count;
            } catch (IOException | RuntimeException e) {
                fault = Damage.of(thing, e);
            }
        }
        throw fault;
    }

    @Override
    public final void close() throws IOException {
        in.close();
    }
}

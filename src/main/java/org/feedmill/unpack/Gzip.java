package org.feedmill.unpack;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** What a gzip file holds. Unlike the JDK's reader, the library's does not end quietly at a later member whose header is damaged. */
final class Gzip extends UnpackedStream {
    private static final String THING = "The gzip file";
    private static final int BUFFER_SIZE = 64 << 10;
    private static final int LONGEST_HEADER = 1 << 20;

    /** Of so many unpacked bytes, the ratio is worth heeding. */
    private static final int FAIR_SAMPLE = 8 << 20;

    private final PackedBytes packed;
    private final long limit;
    private @Nullable Path unmeasured;
    private long packedSize;
    private long unpacked;

    private Gzip(PackedBytes packed, long limit) throws IOException {
        super(
                GzipCompressorInputStream.builder()
                        .setInputStream(new BufferedInputStream(packed, BUFFER_SIZE))
                        .setDecompressConcatenated(true)
                        .setOnMemberStart(_ -> packed.headerEndsBy = Long.MAX_VALUE)
                        .setOnMemberEnd(_ -> packed.headerEndsBy = packed.count + LONGEST_HEADER)
                        .get(),
                THING,
                new Allowance(limit));
        this.packed = packed;
        this.limit = limit;
    }

    /** The file is the one that the stream reads, if there is one. The stream stays open. */
    static Gzip open(InputStream stream, @Nullable Path file, long limit) {
        try {
            Gzip gzip = new Gzip(new PackedBytes(stream), limit);
            gzip.unmeasured = file;
            gzip.packedSize = file == null ? 0 : Files.size(file);
            return gzip;
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
    }

    /** gzip states no size. A file on course to pass the limit is first unpacked to nowhere, which is far quicker than its import. */
    @Override
    void check(byte[] bytes, int start, int count) throws IOException {
        unpacked += Math.max(count, 0);
        Path file = unmeasured;
        if (file != null && unpacked > FAIR_SAMPLE && (double) unpacked / packed.count * packedSize > limit) {
            unmeasured = null;
            try (InputStream again = Files.newInputStream(file);
                    Gzip whole = open(again, null, limit)) {
                whole.transferTo(OutputStream.nullOutputStream());
            }
        }
    }

    /** The library keeps a header's name and comment in memory, however long they are. */
    private static final class PackedBytes extends ProxyInputStream {
        private long count;
        private long headerEndsBy = LONGEST_HEADER;

        PackedBytes(InputStream stream) {
            super(stream);
        }

        @Override
        protected void afterRead(int bytes) throws IOException {
            count += Math.max(bytes, 0);
            if (count > headerEndsBy) {
                throw new IOException("its header has no end");
            }
        }

        @Override
        public void close() {}
    }
}

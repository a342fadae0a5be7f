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

    private final GzipCompressorInputStream members;
    private final long limit;
    private final long packedSize;
    private @Nullable Path unmeasured;

    private Gzip(GzipCompressorInputStream members, @Nullable Path file, long limit) throws IOException {
        super(members, THING, new Allowance(limit));
        this.members = members;
        this.limit = limit;
        this.packedSize = file == null ? 0 : Files.size(file);
        this.unmeasured = file;
    }

    /** The file is the one that the stream reads, if there is one. The stream stays open. */
    static Gzip open(InputStream stream, @Nullable Path file, long limit) {
        PackedBytes packed = new PackedBytes(stream);
        try {
            return new Gzip(
                    GzipCompressorInputStream.builder()
                            .setInputStream(new BufferedInputStream(packed, BUFFER_SIZE))
                            .setDecompressConcatenated(true)
                            .setOnMemberStart(_ -> packed.headerEndsBy = Long.MAX_VALUE)
                            .setOnMemberEnd(_ -> packed.headerEndsBy = packed.count + LONGEST_HEADER)
                            .get(),
                    file,
                    limit);
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
    }

    /** gzip states no size. A file on course to pass the limit is first unpacked to nowhere, which is far quicker than its import. */
    @Override
    void check(byte[] bytes, int start, int count) throws IOException {
        long unpacked = members.getUncompressedCount();
        Path file = unmeasured;
        if (file != null
                && unpacked > FAIR_SAMPLE
                && (double) unpacked / members.getCompressedCount() * packedSize > limit) {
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

package org.feedmill.unpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.UnsupportedZipFeatureException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.ReadAheadInputStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.jspecify.annotations.Nullable;

/** A zip file: an archive of files, or a workbook's package. Each entry is held to its stated size and checksum as it is read. */
public final class Archive {
    private static final String THING = "The zip archive or workbook";
    private static final int DIRECTORY_BYTES_PER_ENTRY = 300;
    private static final int SPARE_DIRECTORY_BYTES = 1 << 20;
    private static final int END_SIGNATURE = 0x06054b50;
    private static final int END_SIZE = 22;
    private static final int COUNT_IN_END = 10;
    private static final int MOST_IN_A_SHORT = 0xFFFF;
    private static final int WORTH_A_THREAD = 4 << 20;
    private static final int READ_AHEAD = 1 << 20;

    /** Entries that show a zip to be one document of Office. */
    private static final Set<String> MARKS_OF_OFFICE = Set.of("_rels/.rels", "xl/workbook.xml", "xl/workbook.bin");

    /** Those of OpenDocument and iWork. */
    private static final Set<String> MARKS_OF_OTHER_DOCUMENTS = Set.of("meta-inf/manifest.xml", "index/document.iwa");

    /** What file managers and Office leave in a folder. */
    private static final Pattern CLUTTER = Pattern.compile(
            "(?is)(.*/)?(__MACOSX/.*|\\.(?!\\.?/).*|~\\$[^/]*|\\[Content_Types]\\.xml|Thumbs\\.db|desktop\\.ini|)");

    private final Input input;
    private final Limits limits;
    private final ZipFile zip;
    private final List<ZipArchiveEntry> entries;

    /** Entries are read one after another, so a refusal can leave only this one open. */
    private @Nullable InputStream lastOpened;

    private Archive(Input input, Limits limits, ZipFile zip) {
        this.input = input;
        this.limits = limits;
        this.zip = zip;
        this.entries = Collections.list(zip.getEntries());
        input.closing(() -> IOUtils.close(lastOpened));
    }

    /** Reads the directory, and refuses at once what it says will be too large. */
    public static Archive open(Input input, Limits limits) {
        Archive archive;
        try {
            Meter meter = new Meter(input, limits);
            archive = new Archive(
                    input,
                    limits,
                    input.closing(ZipFile.builder()
                            .setSeekableByteChannel(meter)
                            .setIgnoreLocalFileHeader(true)
                            .get()));
            meter.left = Long.MAX_VALUE;
            requireAllListed(meter, archive.entries.size());
        } catch (IOException | RuntimeException e) {
            throw Damage.of(THING, e);
        }
        Allowance allowance = input.newAllowance();
        archive.entries.forEach(entry -> allowance.spend(entry.getSize()));
        return archive;
    }

    /** The library ends the directory at a damaged record, and does not compare the count that the archive states at its end. */
    private static void requireAllListed(SeekableByteChannel file, int listed) throws IOException {
        ByteBuffer end = ByteBuffer.allocate((int) Math.min(file.size(), END_SIZE + MOST_IN_A_SHORT))
                .order(ByteOrder.LITTLE_ENDIAN);
        IOUtils.readFully(file.position(file.size() - end.capacity()), end);
        int at = end.capacity() - END_SIZE;
        while (at > 0 && end.getInt(at) != END_SIGNATURE) {
            at--;
        }
        int stated = Short.toUnsignedInt(end.getShort(at + COUNT_IN_END));
        // A count that does not fit stands in the records of Zip64.
        if (listed < stated && stated != MOST_IN_A_SHORT) {
            throw new IOException("its directory lists " + listed + " of its " + stated + " entries");
        }
    }

    public List<ZipArchiveEntry> entries() {
        return entries;
    }

    public boolean isDocument() {
        return isOfficeDocument() || hasAny(MARKS_OF_OTHER_DOCUMENTS);
    }

    public boolean isOfficeDocument() {
        return hasAny(MARKS_OF_OFFICE);
    }

    private boolean hasAny(Set<String> names) {
        return entries.stream().anyMatch(entry -> names.contains(path(entry).toLowerCase(Locale.ROOT)));
    }

    /** The entries that their sender meant to send, at least one. */
    public List<ZipArchiveEntry> files() {
        List<ZipArchiveEntry> files = entries.stream()
                .filter(entry -> !CLUTTER.matcher(path(entry)).matches())
                .toList();
        if (files.size() > limits.entries()) {
            throw limits.tooManyEntries();
        }
        if (files.isEmpty()) {
            throw new Refusal(
                    0,
                    Stage.TOKENIZE,
                    ErrorCode.EMPTY_FILE,
                    "The archive holds no file, or only hidden ones. Have it sent again.");
        }
        return files;
    }

    /** An entry's name, with a slash after each folder. It is text to show or compare, and never a place on disk. */
    public static String path(ZipArchiveEntry entry) {
        return name(entry).replace('\\', '/');
    }

    private static String name(ZipArchiveEntry entry) {
        if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
            return entry.getName();
        }
        // The library heeds this field only if it reads each entry's own header too.
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode) {
            CRC32 ofName = new CRC32();
            ofName.update(entry.getRawName());
            if (ofName.getValue() == unicode.getNameCRC32()) {
                return new String(unicode.getUnicodeName(), UTF_8);
            }
        }
        // The format's own code page, which Windows writes. Other systems write UTF-8, even where they do not say so.
        return entry.getPlatform() == ZipArchiveEntry.PLATFORM_FAT
                ? new String(entry.getRawName(), Charset.forName("IBM437"))
                : entry.getName();
    }

    /** One part of an entry's name, with no sign that a file system would refuse or act on. */
    public static String harmless(String name) {
        return name.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}/\\\\:*?\"<>|]", "_");
    }

    /** An entry to write. Its time is fixed, so that the same rows give the same bytes. */
    public static ZipEntry newEntry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
        return entry;
    }

    /** An entry's bytes. Damage shows as a refusal, at the latest when they are read to their end. */
    public InputStream open(ZipArchiveEntry entry) {
        String thing = "The entry '" + path(entry) + "'";
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw Refusal.badFile(
                    thing + " is encrypted, and tokenizer.password opens only workbooks. Unpack the archive first.");
        }
        try {
            return new CheckedEntry(inflate(entry), thing, entry);
        } catch (UnsupportedZipFeatureException | NoClassDefFoundError e) {
            throw Refusal.badFile(thing + " is packed by a method that is not read. Have it packed with Deflate.");
        } catch (IOException | RuntimeException e) {
            throw Damage.of(thing, e);
        }
    }

    /** A large entry is inflated on a thread of its own, while its reader parses. */
    private InputStream inflate(ZipArchiveEntry entry) throws IOException {
        InputStream in = zip.getInputStream(entry);
        lastOpened = entry.getSize() < WORTH_A_THREAD
                ? in
                : ReadAheadInputStream.builder()
                        .setInputStream(in)
                        .setBufferSize(READ_AHEAD)
                        .get();
        return lastOpened;
    }

    public void verify(ZipArchiveEntry entry) throws IOException {
        try (InputStream in = open(entry)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
    }

    private final class CheckedEntry extends UnpackedStream {
        private final ZipArchiveEntry entry;
        private final CRC32 checksum = new CRC32();
        private long size;

        CheckedEntry(InputStream in, String thing, ZipArchiveEntry entry) {
            super(in, thing, input.newAllowance());
            this.entry = entry;
        }

        @Override
        void check(byte[] bytes, int start, int count) throws IOException {
            checksum.update(bytes, start, Math.max(count, 0));
            size += Math.max(count, 0);
            if (size > entry.getSize() || (count < 0 && size < entry.getSize())) {
                throw new IOException("it has another size than the archive states");
            }
            if (count < 0 && checksum.getValue() != entry.getCrc()) {
                throw new IOException("its checksum is wrong");
            }
        }
    }

    /** Tells of progress, and ends the reading of a directory that would fill the heap before its entries can be counted. */
    private static final class Meter extends FilterSeekableByteChannel<SeekableByteChannel> {
        private final Input input;
        private final Limits limits;
        private long left;

        Meter(Input input, Limits limits) {
            super(input.channel());
            this.input = input;
            this.limits = limits;
            this.left = SPARE_DIRECTORY_BYTES + (long) DIRECTORY_BYTES_PER_ENTRY * limits.entries();
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            int count = super.read(into);
            input.noteFetched(Math.max(count, 0));
            left -= Math.max(count, 0);
            if (left < 0) {
                throw limits.tooManyEntries();
            }
            return count;
        }
    }
}

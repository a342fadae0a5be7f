package org.feedmill.engine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.Report;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.given.Replacements;
import org.feedmill.parse.FileFacts;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Magic;
import org.jspecify.annotations.Nullable;

/** Takes a zip archive apart into an import for each of its files. */
public final class Entries {
    private static final int ID_DIGITS = 3;

    private Entries() {}

    /**
     * The entries, unpacked into the folder under names that are not theirs. Any other file is its own one import, and so is an
     * archive that will be refused as a whole.
     */
    public static List<Job> of(Job job, Tokenizer tokenizer, Limits limits, Path folder) throws IOException {
        if (!tokenizer.splitsArchives() || job.refusal() != null) {
            return List.of(job);
        }
        List<Job> entries = new ArrayList<>();
        try (SourceFile source = SourceFile.open(job, limits, Tuning.forThisMachine(), folder)) {
            Archive archive = archiveOf(source, limits);
            if (archive == null) {
                return List.of(job);
            }
            List<ZipArchiveEntry> files = archive.files();
            for (ZipArchiveEntry file : files) {
                Job entry = jobOf(
                        file,
                        entries.size(),
                        limits.unpackedSizeOf(file.getCompressedSize(), files.size()),
                        job,
                        folder);
                entries.add(entry);
                try (InputStream in = archive.open(file)) {
                    Files.copy(in, entry.input());
                }
                job.tellProgress(source.bytesRead(), source.size(), 0, 1);
            }
            return List.copyOf(entries);
        } catch (Refusal refusal) {
            for (Job entry : entries) {
                Files.deleteIfExists(entry.input());
            }
            return List.of(job.refusedFor(refusal));
        }
    }

    /** Imports what {@link #of} has given. An entry gets a folder of its own, and its unpacked copy goes as soon as it is read. */
    public static <T> List<T> importEach(List<Job> parts, Path folder, IOBiFunction<Job, Path, T> importer)
            throws IOException {
        List<T> results = new ArrayList<>();
        for (Job part : parts) {
            if (part.entry() == null) {
                return List.of(importer.apply(part, folder));
            }
            results.add(importer.apply(part, Files.createDirectory(folder.resolve(String.valueOf(results.size())))));
            Files.delete(part.input());
        }
        return List.copyOf(results);
    }

    /** Null unless the file is a zip archive, and no workbook. */
    static @Nullable Archive archiveOf(SourceFile source, Limits limits) throws IOException {
        Archive archive = source.input().identify() == Magic.ZIP ? Archive.open(source.input(), limits) : null;
        return archive == null || archive.isDocument() ? null : archive;
    }

    private static Job jobOf(ZipArchiveEntry file, int number, long unpackedSize, Job archive, Path folder) {
        String path = Archive.path(file);
        FileFacts facts = new FileFacts(
                Archive.harmless(path.substring(path.lastIndexOf('/') + 1)),
                archive.facts().importId() + "-"
                        + StringUtils.leftPad(Integer.toString(number + 1, Character.MAX_RADIX), ID_DIGITS, '0'),
                archive.facts().received());
        return new Job(
                folder.resolve("entry " + number),
                facts,
                archive.rowLimit(),
                archive.monitor(),
                archive.showing(),
                new Job.Entry(new Report.Origin(archive.facts().name(), path), unpackedSize),
                null,
                Replacements.NONE);
    }
}

package org.feedmill.engine;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.feedmill.Report;
import org.feedmill.config.Refusal;
import org.feedmill.template.Plan;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Magic;
import org.feedmill.value.Hashes;

/** What makes a file the same as another: its unpacked bytes, and the values that the template takes from its name. */
public final class ContentKey {
    private ContentKey() {}

    /** The key of a file that has been read to its end and not refused. A packed one is unpacked again. */
    public static String of(Job job, Report report, Plan plan, Path scratch) throws IOException {
        List<String> parts =
                new ArrayList<>(plan.grammar().valuesInName(job.facts().name()));
        try {
            List<String> entries = ofEntries(job, plan, scratch);
            parts.addAll(entries.isEmpty() ? List.of(ofBytes(job, report, plan, scratch)) : entries);
        } catch (Refusal unreadable) {
            // A plug-in's tokenizer may read bytes that only look packed.
            parts.add(report.sha256());
        }
        return Hashes.of(parts);
    }

    private static String ofBytes(Job job, Report report, Plan plan, Path scratch) throws IOException {
        try (SourceFile source = open(job, plan, scratch)) {
            if (source.input().magic() != Magic.GZIP) {
                return report.sha256();
            }
            source.input().identify();
            return Hashes.of(source.input().stream());
        }
    }

    /** None, unless the file is an archive that is read as sheets. */
    private static List<String> ofEntries(Job job, Plan plan, Path scratch) throws IOException {
        List<String> parts = new ArrayList<>();
        if (plan.tokenizer().splitsArchives()) {
            return List.of();
        }
        try (SourceFile source = open(job, plan, scratch)) {
            Archive archive = Entries.archiveOf(source, plan.tree().limits());
            if (archive == null) {
                return List.of();
            }
            for (ZipArchiveEntry entry : archive.files()) {
                try (InputStream in = archive.open(entry)) {
                    parts.add(Archive.path(entry) + "/" + Hashes.of(in));
                }
            }
        }
        return parts.stream().sorted().toList();
    }

    private static SourceFile open(Job job, Plan plan, Path scratch) {
        return SourceFile.open(job, plan.tree().limits(), Tuning.forThisMachine(), scratch);
    }
}

package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.bench.live.Folders;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** Reads the outcome of imports. Files are found by their endings, since a feed puts the import's id in names. */
public final class FeedmillOutput {
    private FeedmillOutput() {}

    public static Outcome read(Path dataFolder, Path reportFolder) throws IOException {
        return new Outcome(ValueDigest.of(document(dataFolder)), rejectedRows(reportFolder));
    }

    public static Path document(Path folder) throws IOException {
        return onlyFile(folder, "*.{rows,document}.*");
    }

    /** The sum over the folder's reports, of which there must be some. */
    public static long rejectedRows(Path reportFolder) throws IOException {
        List<Path> reports = Folders.published(reportFolder, ".report.json");
        if (reports.isEmpty()) {
            throw new BenchException("found no report in " + reportFolder);
        }
        long rejected = 0;
        for (Path report : reports) {
            rejected += rejectedRowsOf(report);
        }
        return rejected;
    }

    static List<String> errorCodes(Path folder) throws IOException {
        return valuesAt("/code", onlyFile(folder, "*.errors.ndjson"));
    }

    public static Path onlyFile(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
                files.forEach(found::add);
            }
        }
        if (found.size() != 1) {
            throw new BenchException("expected one %s in %s, but found %d".formatted(glob, folder, found.size()));
        }
        return found.get(0);
    }

    private static long rejectedRowsOf(Path report) throws IOException {
        return valuesAt("/rows/rejected", report).stream()
                .mapToLong(Long::parseLong)
                .findFirst()
                .orElseThrow(() -> new BenchException(report + " has no rows.rejected"));
    }

    /** The scalar at a JSON pointer, from each of the file's documents that has one. */
    private static List<String> valuesAt(String pointer, Path file) throws IOException {
        List<String> values = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), file.toFile())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()
                        && parser.streamReadContext().pathAsPointer().toString().equals(pointer)) {
                    values.add(parser.getString());
                }
            }
        }
        return values;
    }
}

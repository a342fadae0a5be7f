package org.feedmill.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the outcome of one import. Files are found by their endings, since a feed puts the import's id in names. */
final class FeedmillOutput {
    private FeedmillOutput() {}

    static Outcome read(Path dataFolder, Path reportFolder) throws IOException {
        return new Outcome(
                ValueDigest.of(onlyFile(dataFolder, "*.{rows.ndjson,document.xml}")),
                rejectedRows(onlyFile(reportFolder, "*.report.json")));
    }

    static List<String> errorCodes(Path folder) throws IOException {
        return valuesAt("/code", onlyFile(folder, "*.errors.ndjson"));
    }

    private static Path onlyFile(Path folder, String glob) throws IOException {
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

    private static long rejectedRows(Path report) throws IOException {
        return valuesAt("/rows/rejected", report).stream()
                .mapToLong(Long::parseLong)
                .findFirst()
                .orElseThrow(() -> new BenchException(report + " has no rows.rejected"));
    }

    /** The scalar at a JSON pointer, from each of the file's documents that has one. */
    private static List<String> valuesAt(String pointer, Path file) throws IOException {
        List<String> values = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(file.toFile())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()
                        && parser.getParsingContext().pathAsPointer().toString().equals(pointer)) {
                    values.add(parser.getText());
                }
            }
        }
        return values;
    }
}

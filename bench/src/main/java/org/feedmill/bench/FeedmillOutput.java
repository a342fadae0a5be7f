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
                NdjsonDigest.of(onlyFile(dataFolder, "*.rows.ndjson")),
                rejectedRows(onlyFile(reportFolder, "*.report.json")));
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
        try (JsonParser parser = new JsonFactory().createParser(report.toFile())) {
            while (parser.nextToken() != null) {
                if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)
                        && parser.getParsingContext().pathAsPointer().toString().equals("/rows/rejected")) {
                    return parser.getLongValue();
                }
            }
        }
        throw new BenchException(report + " has no rows.rejected");
    }
}

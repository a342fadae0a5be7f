package org.feedmill.write;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;

/** Reads what an {@link ErrorWriter} wrote. */
public final class ErrorReader implements Closeable {
    private final JsonParser json;

    public ErrorReader(Path file) throws IOException {
        InputStream in = Files.newInputStream(file);
        this.json = JsonStreams.get(() -> JsonStreams.parser(in));
    }

    /** The first errors of a file. */
    public static List<ImportError> first(Path file, int most) throws IOException {
        List<ImportError> errors = new ArrayList<>();
        try (ErrorReader reader = new ErrorReader(file)) {
            for (ImportError error = reader.next(); error != null && errors.size() < most; error = reader.next()) {
                errors.add(error);
            }
        }
        return errors;
    }

    /** The next error, or null at the end. */
    public @Nullable ImportError next() throws IOException {
        Map<String, String> members = JsonStreams.get(this::nextMembers);
        if (members.isEmpty()) {
            return null;
        }
        return new ImportError(
                members.get("table"),
                Long.parseLong(members.getOrDefault("line", "0")),
                members.get("cell"),
                members.get("column"),
                members.get("value"),
                Stage.valueOf(constant(members.get("stage"))),
                ErrorCode.valueOf(constant(members.get("code"))),
                requireNonNull(members.get("message")));
    }

    private Map<String, String> nextMembers() {
        Map<String, String> members = new HashMap<>();
        json.nextToken();
        for (String key = json.nextName(); key != null; key = json.nextName()) {
            json.nextToken();
            members.put(key, json.getString());
        }
        return members;
    }

    private static String constant(@Nullable String label) {
        return requireNonNull(label).toUpperCase(Locale.ROOT).replace('-', '_');
    }

    @Override
    public void close() throws IOException {
        JsonStreams.run(json::close);
    }
}

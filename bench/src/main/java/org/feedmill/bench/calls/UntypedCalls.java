package org.feedmill.bench.calls;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.feedmill.bench.ValueDigest;
import org.jspecify.annotations.Nullable;

/** Gives calls that were read back as text the digest that they would have as NDJSON. */
public final class UntypedCalls {
    /** As documents, PostgreSQL and SQLite spell them. */
    private static final Map<String, Object> BOOLEANS =
            Map.of("true", true, "t", true, "1", true, "false", false, "f", false, "0", false);

    private final ValueDigest.Builder digest = new ValueDigest.Builder();

    public void add(Function<String, @Nullable String> textOfField) throws IOException {
        List<Object> row = new ArrayList<>();
        for (String field : CallsGenerator.HEADER) {
            row.add(typed(field, Objects.requireNonNullElse(textOfField.apply(field), "")));
        }
        digest.addRecord(CallsTable.record(CallsGenerator.HEADER, row));
    }

    public ValueDigest digest() throws IOException {
        return digest.build();
    }

    private static Object typed(String field, String text) {
        return switch (field) {
            case "id", "seconds", "price" -> new BigDecimal(text);
            case "roaming" -> BOOLEANS.getOrDefault(text, text);
            default -> text;
        };
    }
}

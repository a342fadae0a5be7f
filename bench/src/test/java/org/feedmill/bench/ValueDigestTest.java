package org.feedmill.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueDigestTest {
    private static final String FIRST =
            "{\"id\":1,\"price\":19.90,\"paid\":true,\"at\":\"2024-02-29T23:59:59\",\"city\":\"Kraków\",\"note\":null}";
    private static final String SECOND = "{\"id\":2,\"price\":0.00,\"tags\":[{\"name\":\"a b\"}]}";

    private final Path file;

    ValueDigestTest(@TempDir Path folder) {
        file = folder.resolve("rows.ndjson");
    }

    @ParameterizedTest
    @CsvSource({"19.90, 19.9", "19.90, 1.99E1", "0.00, 0", "ó, \\u00f3", "29T23, 29 23", "'\":', '\" : '"})
    void spellingDoesNotCount(String before, String after) throws IOException {
        assertThat(digestWith(before, after)).isEqualTo(digest(FIRST, SECOND));
    }

    @ParameterizedTest
    @CsvSource({
        "19.90, 19.91",
        "19.90, 19.900000000000000001",
        "19.90, \"19.9\"",
        "true, false",
        "null, \"\"",
        "null, \"null\"",
        "59:59, 59:58",
        "ó, o",
        "a b, aTb",
        "paid, sent"
    })
    void aChangedValueCounts(String before, String after) throws IOException {
        assertThat(digestWith(before, after)).isNotEqualTo(digest(FIRST, SECOND));
    }

    @Test
    void aMissingRecordCounts() throws IOException {
        assertThat(digest(FIRST, SECOND).records()).isEqualTo(2);
        assertThat(digest(FIRST).records()).isEqualTo(1);
        assertThat(digest(FIRST).sha256()).isNotEqualTo(digest(FIRST, SECOND).sha256());
    }

    @Test
    void theOrderOfRecordsCounts() throws IOException {
        assertThat(digest(SECOND, FIRST)).isNotEqualTo(digest(FIRST, SECOND));
    }

    @Test
    void aRecordInMemoryHasTheDigestOfItsJson() throws IOException {
        ValueDigest.Builder builder = new ValueDigest.Builder();
        builder.addRecord(List.of(
                Map.entry("id", 10L),
                Map.entry("price", new BigDecimal("-19.90")),
                Map.entry("day", LocalDate.of(2024, 2, 29))));

        assertThat(builder.build()).isEqualTo(digest("{\"id\":10,\"price\":-19.9,\"day\":\"2024-02-29\"}"));
    }

    private ValueDigest digestWith(String before, String after) throws IOException {
        assertThat(FIRST + SECOND).contains(before);
        return digest(FIRST.replace(before, after), SECOND.replace(before, after));
    }

    private ValueDigest digest(String... records) throws IOException {
        return ValueDigest.of(Files.write(file, List.of(records)));
    }
}

package org.feedmill.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RejectionTest {
    private static final String IDS = "parser: {columns: [{name: id, type: integer}, {name: note}]}\n";

    @Test
    void uniqueComparesByMeaningAndReportsInColumnOrder() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: price, type: decimal, unique: true}, {name: n, type: integer},"
                        + " {name: at, type: datetime, unique: true}]}",
                """
                price,n,at
                10,1,2024-01-01T12:00Z
                10.00,x,
                1,1,2024-01-01T13:00+01:00
                ,1,
                ,1,
                100,1,2024-01-01T12:00
                """);

        assertThat(result.errors()).containsExactly("3 price check-failed", "3 n bad-value", "4 at check-failed");
        assertThat(result.text("errors.ndjson")).contains("line 2 has");
        assertThat(result.rows()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"1,3", "0,4", "25%,3", "24.9%,4"})
    void maxRejectedMayBeReachedButNotPassed(String most, int exit) {
        assertThat(Conversion.of(IDS + "errors: {maxRejected: " + most + "}", "id,note\n1,\n2,\n3,\nx,\n")
                        .exit())
                .isEqualTo(exit);
    }

    @Test
    void aRefusedFileLeavesNoDataAndCountsItsGoodRowsAsSkipped() {
        Conversion result = Conversion.of(IDS + "errors: {maxRejected: 0}", "id,note\n1,\nx,\n");

        assertThat(result.files()).containsOnlyKeys("errors.ndjson", "rejects.csv", "report.json");
        assertThat(result.counts()).containsExactly(0L, 1L, 2L);
        assertThat(result.errors()).containsExactly("3 id bad-value", "too-many-rejected");
    }

    @Test
    void aFileWithOnlyBadRowsIsRefusedWithNoFurtherError() {
        Conversion result = Conversion.of(IDS, "id,note\nx,\n");

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.errors()).containsExactly("2 id bad-value");
    }

    @Test
    void theHashCoversTheWholeFileEvenIfReadingStopsEarly() throws NoSuchAlgorithmException {
        byte[] input = ("id,note\n1E9999,\n" + "1,some words\n".repeat(400_000)).getBytes(UTF_8);

        Conversion result = Conversion.of(IDS, input);

        assertThat(result.errors()).containsExactly("2 too-large");
        assertThat(result.report().get("sha256").asString())
                .isEqualTo(HexFormat.of()
                        .formatHex(MessageDigest.getInstance("SHA-256").digest(input)));
    }

    @Test
    void aPatternThatBacktracksWithoutEndRefusesTheFile() {
        Conversion result =
                Conversion.of("parser: {columns: [{name: a, matches: '(.*a){20}b'}]}", "a\n" + "a".repeat(60));

        assertThat(result.errors()).containsExactly("2 too-large");
        assertThat(result.said()).contains("limits.patternSteps");
    }
}

package org.feedmill.tokenize;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The inputs of csv-spectrum and of FastCSV's tests, with their authors' expected cells. */
class CorpusTest {
    private static final String COMMAS = "cellSeparator: ','";
    private static final List<String> COMMENT = List.of("COMMENT");
    /** FastCSV reads an open quote to the end of the file. Feedmill rejects the line. */
    private static final Set<String> OPEN_QUOTES = Set.of("open-quotation-1", "open-quotation-2");

    @TestFactory
    Stream<DynamicTest> spectrum() throws IOException {
        Path corpus = Folders.corpus("csv/spectrum");
        return named(corpus, ".csv")
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    JsonNode records =
                            Conversion.parse(Files.readString(corpus.resolve(name.replace(".csv", ".json"))));
                    List<List<String>> expected = new ArrayList<>();
                    expected.add(records.get(0)
                            .propertyStream()
                            .map(Map.Entry::getKey)
                            .toList());
                    records.forEach(record -> expected.add(
                            record.valueStream().map(JsonNode::asString).toList()));

                    assertThat(Tokenized.rows(COMMAS, Files.readAllBytes(corpus.resolve(name))))
                            .isEqualTo(expected);
                }));
    }

    @TestFactory
    Stream<DynamicTest> fastCsvEncodings() throws IOException {
        Path corpus = Folders.corpus("csv/fastcsv");
        return named(corpus, ".csv")
                .map(name -> DynamicTest.dynamicTest(
                        name,
                        () -> assertThat(Tokenized.rows(COMMAS, Files.readAllBytes(corpus.resolve(name))))
                                .containsExactly(List.of("foo", "üÜß"), List.of("123", "456"))));
    }

    @TestFactory
    List<DynamicTest> fastCsvChecks() throws IOException {
        Path corpus = Folders.corpus("csv/fastcsv");
        List<DynamicTest> tests = new ArrayList<>();
        for (String name : named(corpus, ".yaml").toList()) {
            JsonNode suite = new ObjectMapper()
                    .valueToTree(new Load(LoadSettings.builder().build())
                            .loadFromString(Files.readString(corpus.resolve(name))));
            boolean comments = suite.at("/settings/commentMode").asString().equals("SKIP");
            for (JsonNode check : suite.get("checks")) {
                tests.add(DynamicTest.dynamicTest(check.get("id").asString(), () -> verify(check, comments)));
            }
        }
        return tests;
    }

    private void verify(JsonNode check, boolean comments) throws IOException {
        for (String lineEnd : List.of("\n", "\r", "\r\n")) {
            UnaryOperator<String> spelt = text -> text.replace("⏎", lineEnd)
                    .replace("␤", "\r\n")
                    .replace("␍", "\r")
                    .replace("␊", "\n");
            List<List<String>> expected = check.get("records")
                    .valueStream()
                    .map(record -> record.valueStream()
                            .map(JsonNode::asString)
                            .map(spelt)
                            .toList())
                    .toList();

            List<List<String>> rows = Tokenized.rows(
                    COMMAS + (comments ? ", comment: '#'" : ""),
                    spelt.apply(check.get("input").asString()));

            assertThat(rows.stream().filter(row -> !row.equals(COMMENT)).toList())
                    .isEqualTo(
                            OPEN_QUOTES.contains(check.get("id").asString())
                                    ? List.of(List.of("OPEN_QUOTE"))
                                    : expected);
        }
    }

    private static Stream<String> named(Path corpus, String extension) throws IOException {
        List<String> names = Folders.names(corpus).stream()
                .filter(name -> name.endsWith(extension))
                .toList();
        assertThat(names).isNotEmpty();
        return names.stream();
    }
}

package org.feedmill.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.testing.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a user of the schemas sees. */
class SchemasTest {
    private static final Path CASES = Path.of("..", "shared", "cases");
    private static final Pattern TEMPLATE_IN_TOML = Pattern.compile("(?ms)^template = ('''|')(.*?)\\1$");
    private static final Map<String, Schema> SCHEMAS =
            Map.of("template", new Schema("template"), "feed", new Schema("feed"), "settings", new Schema("settings"));

    private Loaders loaders;

    @BeforeEach
    void makeLoaders(@TempDir Path folder) throws IOException {
        loaders = new Loaders(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"template", "feed", "settings"})
    void theCommandPrintsASchemaOfDraft7(String kind) throws IOException {
        Command command = Command.run("schema", kind);
        JsonNode printed = JsonMapper.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .build()
                .readTree(command.out());

        assertThat(command.exit()).isZero();
        assertThat(printed.get("title").asString()).isEqualTo("Feedmill " + kind);
        assertThat(Schema.faultsAsDraft7(printed)).isEmpty();
    }

    @Test
    void theCommandRefusesAnUnknownKind() {
        Command command = Command.run("schema", "templat");

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.out()).isEmpty();
        assertThat(command.err()).contains("Did you mean 'template'? Valid here: feed, settings, template.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"routes", "bench/workloads"})
    void everyExampleIsValid(Path folder) throws IOException {
        assertThat(filesIn(folder, ".yaml"))
                .filteredOn(file -> !file.toString().endsWith(".camel.yaml"))
                .isNotEmpty()
                .allSatisfy(file ->
                        assertThat(faults(kindOf(file), Files.readString(file))).isEmpty());
    }

    @Test
    void everyTemplateOfTheCasesThatLoadsIsValid() throws IOException {
        assumeTrue(Files.isDirectory(CASES), "the cases are not beside this checkout");
        List<String> templates = new ArrayList<>();
        for (Path file : filesIn(CASES, ".toml")) {
            TEMPLATE_IN_TOML.matcher(Files.readString(file)).results().forEach(it -> templates.add(it.group(2)));
        }

        assertThat(templates)
                .filteredOn(yaml -> loaders.refusal("template", yaml).isEmpty())
                .hasSizeGreaterThan(templates.size() / 2)
                .allSatisfy(yaml -> assertThat(faults("template", yaml)).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            template => {tokenizer: {type: keyValue, between: "|"}, parser: {columns: {name: a}}}
            template => parser: {columns: [{name: a, type: money, currency: EUR, max: 5}]}
            template => parser: {columns: [{name: a, oneOf: [{type: money, parts: [gross, {name: currency}]}]}]}
            template => parser: {fileValues: [{name: a, cell: B2, type: money, currency: EUR}], columns: {name: b}}
            template => {parser: {columns: {name: a, type: decimal}}, converter: {dataset: b, rules: {set: [c, d], vat: a, percent: 5}}}
            template => {parser: {columns: [{name: id, type: integer}, {name: net, type: decimal}]}, converter: {dataset: b, model: invoice}}
            template => {parser: {columns: [{name: id, type: integer}, {name: net, type: decimal}]}, converter: {dataset: b, model: {model: invoice, oneCurrency: true}}}
            settings => {lease: "{{env:FEEDMILL_UNSET:30}}s", console: {port: "{{env:FEEDMILL_UNSET:80}}"}}
            """)
    void pluginsAndPlaceholdersAreValid(String kind, String yaml) {
        assertThat(loaders.refusal(kind, yaml)).isEmpty();
        assertThat(faults(kind, yaml)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            template => output: {format: csv} => parser
            template => parser: {columns: [{name: a, requierd: true}]} => requierd
            template => parser: {columns: [{name: a, type: date, scale: 2}]} => decimal
            template => parser: {columns: [{name: a, at: first}]} => at
            template => parser: {shortRows: fill, columns: [{name: a}]} => shortRows
            template => {parser: {columns: {name: a}}, limits: {held: 5 MB}} => held
            template => {parser: {columns: {name: a}}, converter: {dataset: b, rules: {set: c, from: a, mapp: {}}}} => mapp
            template => {parser: {columns: {name: a}}, output: {shape: {$eech: rows}}} => $eech
            feed => from: file:inbox => 'to'
            feed => {from: "file:inbox", to: "file:out", settle: 5} => settle
            feed => {from: "file:inbox", to: "file:out", duplicates: never} => duplicates
            settings => lease: soon => lease
            settings => console: {port: 70000} => port
            """)
    void aMistakeIsFlagged(String kind, String yaml, String named) {
        assertThat(loaders.refusal(kind, yaml)).isPresent();
        assertThat(faults(kind, yaml)).anySatisfy(fault -> assertThat(fault).contains(named));
    }

    private static List<String> faults(String kind, String yaml) {
        return SCHEMAS.get(kind).faults(EditorYaml.read(yaml));
    }

    private static String kindOf(Path file) {
        return file.endsWith("feed.yaml") ? "feed" : file.endsWith("feedmill.yaml") ? "settings" : "template";
    }

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}

package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** With the default limits, each kind of costly input ends in a clear refusal, in a JVM with a heap of 96 MB. */
class SmallHeapTest {
    private static final String TEXT = "parser: {columns: [{name: a}]}\n";
    private static final int MEBIBYTE = 1 << 20;

    @TempDir
    Path folder;

    /** Gives what the command said. */
    private String convert(String template, byte[] input, int status) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("template.yaml"), template);
        Files.write(folder.resolve("input"), input);
        Path said = folder.resolve("said");
        Process command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "convert",
                        "-t",
                        folder.resolve("template.yaml").toString(),
                        "-o",
                        folder.toString(),
                        folder.resolve("input").toString())
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        try {
            assertThat(command.waitFor(3, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            command.destroyForcibly();
        }
        assertThat(command.exitValue()).as(Files.readString(said)).isEqualTo(status);
        assertThat(Files.readString(said)).doesNotContain("\tat ");
        return Files.readString(said);
    }

    private void assertRefused(String template, byte[] input, String code, String cause) throws Exception {
        convert(template, input, 4);
        JsonNode error = Conversion.parse(Files.readString(folder.resolve("input.errors.ndjson")));

        assertThat(error.get("code").asString()).isEqualTo(code);
        assertThat(error.get("message").asString()).contains(cause);
    }

    private void assertPasses(String limit, String template, String input) throws Exception {
        assertRefused(template, input.getBytes(UTF_8), "too-large", "limits." + limit);
    }

    private long rowsRead() throws IOException {
        return Conversion.parse(Files.readString(folder.resolve("input.report.json")))
                .at("/rows/read")
                .asLong();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\n", "a\n\""})
    void aLineLongerThanTheHeap(String start) throws Exception {
        assertPasses("recordSize", TEXT, start + "x".repeat(100 * MEBIBYTE));
    }

    @Test
    void aMillionColumns() throws Exception {
        assertPasses("columns", TEXT, "a" + ",b".repeat(1_000_000));
    }

    @Test
    void aNumberOfABillionDigits() throws Exception {
        assertPasses("digits", "parser: {columns: [{name: a, type: decimal}]}", "a\n1E999999999\n");
    }

    @Test
    void aGzipBombIsRefusedLongBeforeItsRowsAreRead() throws Exception {
        byte[] member = Packed.gzip("a,b\n".repeat(MEBIBYTE / 4).getBytes(UTF_8));
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        for (int i = 0; i < 1024; i++) {
            bomb.write(member);
        }

        assertRefused(TEXT, bomb.toByteArray(), "too-large", "limits.unpackedSize");
        assertThat(rowsRead()).isLessThan(4 * MEBIBYTE);
    }

    @Test
    void aZipBomb() throws Exception {
        ByteArrayOutputStream bomb = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bomb)) {
            zip.setLevel(Deflater.BEST_COMPRESSION);
            zip.putNextEntry(new ZipEntry("zeros.csv"));
            for (int i = 0; i < 513; i++) {
                zip.write(new byte[MEBIBYTE]);
            }
        }

        assertRefused(TEXT, bomb.toByteArray(), "too-large", "limits.unpackedSize");
    }

    @Test
    void entitiesInAWorkbook() throws Exception {
        String entities = IntStream.range(0, 9)
                .mapToObj(n -> "<!ENTITY e" + (n + 1) + " '" + ("&e" + n + ";").repeat(10) + "'>")
                .collect(joining("", "<!DOCTYPE worksheet [<!ENTITY e0 'ha'>", "]>"));
        byte[] book = Packed.edit(
                Packed.xlsxOf("<row><c t='str'><v>&e9;</v></c></row>"),
                "xl/worksheets/sheet1.xml",
                xml -> xml.replace("<worksheet", entities + "<worksheet"));

        assertRefused(TEXT, book, "bad-file", "DTD");
    }

    @Test
    void aLongTextInEachColumnInTurnIsNotKept() throws Exception {
        String rows = IntStream.range(0, 150)
                .mapToObj(n -> "<row>" + "<c/>".repeat(n + 1) + "<c t='s'><v>0</v></c></row>")
                .collect(joining());
        byte[] book = Packed.edit(
                Packed.xlsxOf(rows),
                "xl/sharedStrings.xml",
                xml -> xml.replace(">shared<", ">" + "x".repeat(MEBIBYTE) + "<"));

        convert("parser: {header: false, columns: [{name: a}, {repeat: rest}]}", book, 0);

        assertThat(rowsRead()).isEqualTo(150);
    }

    @Test
    void aTagWithHalfAMillionNamespaces() throws Exception {
        String tag = IntStream.range(0, 500_000)
                .mapToObj(n -> " xmlns:n" + n + "='u'")
                .collect(joining("", "<row", "/>"));

        assertRefused(TEXT, Packed.xlsxOf(tag), "bad-file", "10000 attributes");
    }

    @Test
    void aTemplateLargerThanTheHeap() throws Exception {
        assertThat(convert("parser: " + "x".repeat(100 * MEBIBYTE), new byte[0], 2))
                .contains("more than 3145728 characters");
    }

    @Test
    void deepYaml() throws Exception {
        assertThat(convert("parser: " + "[".repeat(100_000), new byte[0], 2)).contains("line 1", "over 500 levels");
    }

    @Test
    void aliasesThatDoubleAShape() throws Exception {
        String shape = IntStream.range(0, 24)
                .mapToObj(n -> "k%d: &a%d {x: *a%d, y: *a%d}".formatted(n, n + 1, n, n))
                .collect(joining(", ", "{k: &a0 {x: x}, ", "}"));

        assertThat(convert(TEXT + "output: {format: json, shape: " + shape + "}", new byte[0], 2))
                .contains("line 2", "aliases written out");
    }

    @Test
    void aPatternThatBacktracks() throws Exception {
        assertPasses("patternSteps", "parser: {columns: [{name: a, matches: '(.*a){25}b'}]}", "a\n" + "a".repeat(60));
    }
}

package org.feedmill.unpack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.feedmill.ImportProcess;
import org.feedmill.RawRow;
import org.feedmill.Template;
import org.feedmill.testing.Book;
import org.feedmill.testing.Command;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Folders;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** gzip, and zip in both modes. */
class ArchivesTest {
    private static final String TEMPLATE = "parser: {columns: [{name: n, type: integer}]}\n";
    private static final String SHEETS = """
            tokenizer: {zip: sheets}
            parser:
              tables:
                - {name: stops, sheet: stops, columns: [{name: id}, {name: lat, type: decimal}]}
                - {name: trips, sheet: TRIPS.txt, columns: [{name: id}, {name: km, type: decimal}]}
                - {name: shapes, sheet: shapes, optional: true, columns: [{name: id}]}
            """;

    @TempDir
    Path folder;

    private static byte[] numbers(int count) {
        return ("n\n" + IntStream.range(0, count).mapToObj(n -> n + "\n").collect(Collectors.joining()))
                .getBytes(UTF_8);
    }

    private Command convert(String template, byte[] archive, Path... others) throws IOException {
        return Command.run(Stream.concat(
                        Stream.of(
                                "convert",
                                "-t",
                                Files.writeString(folder.resolve("t.yaml"), template),
                                "-o",
                                folder.resolve("out"),
                                Files.write(folder.resolve("all.zip"), archive)),
                        Stream.of(others))
                .toArray());
    }

    private String result(String name) throws IOException {
        return Files.readString(folder.resolve("out").resolve(name));
    }

    @Test
    void gzipHoldsTextInSeveralMembersOrAWorkbook() throws IOException {
        byte[] members =
                ArrayUtils.addAll(Packed.gzip("n\n1\n".getBytes(UTF_8)), Packed.gzip("2\nx\n".getBytes(UTF_8)));

        Conversion text = Conversion.of(TEMPLATE, members);

        assertThat(text.values("rows")).containsExactly("1", "2");
        assertThat(text.text("rejects.csv")).isEqualTo("n\nx\n");
        assertThat(Conversion.of(
                                TEMPLATE,
                                Packed.gzip(Book.xlsx().row("n").row(1).bytes()))
                        .values("rows"))
                .containsExactly("1");
    }

    @Test
    void anyDamageToGzipIsNamedAsSuch() throws IOException {
        byte[] whole = Packed.gzip(numbers(50_000));

        for (int at = 10;
                at < whole.length;
                at += at < whole.length - 3000 ? 2999 : at < whole.length - 16 ? whole.length - 8 - at : 1) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            assertThat(Conversion.of(TEMPLATE, damaged).errors())
                    .as("changed at %d", at)
                    .endsWith("bad-file");
            assertThat(Conversion.of(TEMPLATE, Arrays.copyOf(whole, at)).errors())
                    .as("cut at %d", at)
                    .containsExactly("bad-file");
        }
        assertThat(Conversion.of(TEMPLATE, ArrayUtils.addAll(whole, numbers(3))).errors())
                .containsExactly("bad-file");
    }

    @Test
    void eachEntryIsAnImportAndNoNameIsAPath() throws IOException {
        Command command = convert(
                TEMPLATE,
                Packed.zip(
                        "../../a.csv",
                        "n\n1",
                        "/2024\\A.csv",
                        "n\n2\nx",
                        "dir/",
                        "",
                        "__MACOSX/._a.csv",
                        "junk",
                        ".DS_Store",
                        "junk",
                        "b:\n.xlsx",
                        Book.xlsx().row("n").row(3).bytes(),
                        "c.csv.gz",
                        Packed.gzip(numbers(1)),
                        "inner.zip",
                        Packed.zip("d.csv", "n\n4")));

        assertThat(command.exit()).isEqualTo(4);
        assertThat(Folders.names(folder)).containsExactly("all.zip", "out", "t.yaml");
        assertThat(Folders.names(folder.resolve("out")))
                .containsExactlyInAnyOrder(
                        "a.rows.ndjson",
                        "a.report.json",
                        "A-2.rows.ndjson",
                        "A-2.report.json",
                        "A-2.errors.ndjson",
                        "A-2.rejects.csv",
                        "b__.rows.ndjson",
                        "b__.report.json",
                        "c.rows.ndjson",
                        "c.report.json",
                        "inner.errors.ndjson",
                        "inner.report.json");
        assertThat(result("A-2.rows.ndjson") + result("b__.rows.ndjson")).isEqualTo("{\"n\":2}\n{\"n\":3}\n");
        JsonNode report = Conversion.parse(result("a.report.json"));
        assertThat(Stream.of("file", "archive", "entry")
                        .map(key -> report.get(key).asString()))
                .containsExactly("a.csv", "all.zip", "../../a.csv");
        assertThat(report.get("importId").asString()).endsWith("-001").hasSize(35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"imports", "sheets"})
    void damageToTheLastEntryRefusesAll(String mode) throws IOException {
        byte[] archive = Packed.zip("a.csv", "n\n1", "b.csv", numbers(5000));
        archive[archive.length / 2] ^= 1;

        assertThat(convert(
                                "tokenizer: {zip: " + mode + "}\n" + TEMPLATE.replace("{columns", "{sheet: a, columns"),
                                archive)
                        .exit())
                .isEqualTo(4);
        assertThat(Folders.names(folder.resolve("out"))).containsExactly("all.errors.ndjson", "all.report.json");
        assertThat(result("all.errors.ndjson")).contains("bad-file", "b.csv");
    }

    @Test
    void anEntryMayNotReplaceTheResultsOfAnotherInput() throws IOException {
        Command command =
                convert(TEMPLATE, Packed.zip("a.csv", "n\n1"), Files.writeString(folder.resolve("a.txt"), "n\n2"));

        assertThat(command.exit()).isEqualTo(2);
        assertThat(result("a.rows.ndjson")).isEqualTo("{\"n\":2}\n");
    }

    @Test
    void limitsBoundWhatIsUnpacked() throws IOException {
        String small = TEMPLATE + "limits: {unpackedSize: 1 KiB, entries: 2}";
        byte[] lying = Packed.zip("a.csv", numbers(5000));
        int sizeInDirectory = new String(lying, ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        ByteBuffer.wrap(lying).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeInDirectory, 100);

        assertThat(Conversion.of(small, Packed.gzip(numbers(5000))).said()).contains("limits.unpackedSize");
        assertThat(Conversion.of(small, Packed.zip("a", numbers(200), "b", numbers(200)))
                        .said())
                .contains("limits.unpackedSize");
        assertThat(Conversion.of(small, Packed.zip("a", "", "b", "", "c", "")).said())
                .contains("limits.entries");
        assertThat(Conversion.of(small, lying).said()).contains("another size");
        assertThat(Conversion.of(small, Packed.zip()).errors()).containsExactly("empty-file");
    }

    @Test
    void entriesAreSheetsEachWithItsOwnSeparator() throws IOException {
        Conversion result = Conversion.of(
                SHEETS,
                Packed.zip(
                        "gtfs/stops.txt",
                        "id,lat\na,52.125\n",
                        "notes.pdf",
                        new byte[] {-1, -2, -3},
                        "../trips.txt",
                        "\uFEFFkm;id\r\n7;t\r\nfar;u\r\n"));

        assertThat(result.values("stops")).containsExactly("a,52.125");
        assertThat(result.values("trips")).containsExactly("t,7");
        assertThat(result.errors()).containsExactly("../trips.txt 3 km bad-value");
        assertThat(result.report().at("/ignored/sheets/0").asString()).isEqualTo("notes.pdf");
        assertThat(Packed.unzip(result.files().get("rejects.zip")))
                .containsOnly(Map.entry("trips.txt", "\uFEFFkm;id\r\nfar;u\r\n".getBytes(UTF_8)));
    }

    @Test
    void commasInOneEntrySettleNoNumberInAnother() throws IOException {
        assertThat(Conversion.of(SHEETS, Packed.zip("stops.txt", "id,lat\na,1\n", "trips.txt", "id;km\nt;1.250\n"))
                        .errors())
                .containsExactly("trips.txt 2 km ambiguous-number");
    }

    @Test
    void aFeedDeliversEachEntryUnderItsOwnId() throws IOException {
        Path home = Files.createDirectories(folder.resolve("routes/numbers"));
        Files.writeString(home.resolve("template.yaml"), TEMPLATE);
        Files.writeString(
                home.resolve("feed.yaml"), "{from: 'file:%1$s/in', to: 'file:%1$s/out', settle: 0s}".formatted(folder));
        Files.write(
                Files.createDirectory(folder.resolve("in")).resolve("all.zip"),
                Packed.zip("1/a.csv", "n\n1", "2/a.csv", "n\n2", "b.csv", "wrong"));

        Command command = new Site(folder).runOnce();

        assertThat(command.out()).contains("2/a.csv in all.zip: delivered", "b.csv in all.zip: refused");
        assertThat(Folders.contents(folder.resolve("out"))).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(Folders.names(folder.resolve("in/.done"))).hasSize(1);
    }

    @Test
    void aDirectoryThatADamagedLengthCutsShortLosesNoEntry() throws IOException {
        byte[] archive = Packed.zip("a.csv", "n\n1", "b.csv", "n\n2");
        int commentLengthOfFirst = new String(archive, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 32;
        archive[commentLengthOfFirst]++;

        assertThat(Conversion.of(TEMPLATE, archive).said()).contains("refused", "damaged");
    }

    @Test
    void aProcessPicksAnEntryAndNamesSheets() throws IOException {
        byte[] archive = Packed.zip(
                "a.csv", "n\n1", "b.xlsx", Book.xlsx().row("n").row(2).bytes());
        try (ImportProcess process = new ImportProcess()
                .template(Template.parse(TEMPLATE)).stream(new ByteArrayInputStream(archive), "all.zip")) {
            assertThat(process.convert().report().cause()).contains("holds 2 files");
            assertThat(process.entries()).containsExactly("a.csv", "b.xlsx");
            assertThat(process.entry("b.xlsx").convert().rows("rows").map(row -> row.get("n", Long.class)))
                    .containsExactly(2L);
            assertThat(process.tokenize().rows()).endsWith(new RawRow("Data", 2, "2", List.of("2")));
            assertThatThrownBy(() -> process.entry("c.csv")).hasMessageContaining("a.csv");
        }
    }

    @Test
    void anEntryProvesNothingForOneWithAnotherSeparator() throws IOException {
        assertThat(Conversion.of(SHEETS, Packed.zip("stops.txt", "id;lat\na;1,5\n", "trips.txt", "id,km\nb,1.250\n"))
                        .values("trips"))
                .containsExactly("b,1.250");
        assertThat(Conversion.of(SHEETS, Packed.zip("stops.txt", "id;lat\na;1,5\n", "trips.txt", "id;km\nb;1.250\n"))
                        .values("trips"))
                .containsExactly("b,1250");
        assertThat(Conversion.of(SHEETS, Packed.zip("stops.txt", "id,lat\na,1.5\n", "trips.txt", "id;km\nb;1.250\n"))
                        .errors())
                .containsExactly("trips.txt 2 km ambiguous-number");
        assertThat(Conversion.of(
                                "tokenizer: {zip: sheets}\nparser: {columns: [{name: id}, {name: km, type: decimal}]}",
                                Packed.zip("a.csv", "id;km\na;1,5\nb;1.250\n", "b.csv", "id,km\nc,1.250\n"))
                        .said())
                .contains("refused", "entries differ");
    }

    @Test
    void aSheetsNameMustFitOneEntry() throws IOException {
        byte[] archive = Packed.zip(
                "stops.txt",
                "id,lat\na,1\n",
                "old/stops.txt",
                "id,lat\nb,2\n",
                "trips.txt",
                "id,km\n",
                ".git/trips.txt",
                "x");

        assertThat(Conversion.of(SHEETS, archive).said())
                .contains("refused", "old/stops.txt", "after a slash: /stops.txt");
        assertThat(Conversion.of(SHEETS.replace("sheet: stops", "sheet: /stops.txt"), archive)
                        .values("stops"))
                .containsExactly("a,1");
    }

    @Test
    void namesFromWindowsAreInTheFormatsCodePage() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(archive, Charset.forName("IBM437"))) {
            zip.putNextEntry(new ZipEntry("München.csv"));
            zip.write("n\nx\n".getBytes(UTF_8));
        }

        assertThat(Conversion.of(TEMPLATE + "tokenizer: {zip: sheets}", archive.toByteArray())
                        .errors())
                .containsExactly("München.csv 2 n bad-value");
    }

    @Test
    void aNameInTheUnicodeFieldCountsUnlessTheEntryWasRenamed() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(archive)) {
            zip.setEncoding("IBM852");
            zip.setCreateUnicodeExtraFields(ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS);
            zip.putArchiveEntry(new ZipArchiveEntry("Łódź.csv"));
            zip.write("n\nx\n".getBytes(UTF_8));
            zip.closeArchiveEntry();
        }
        byte[] renamed = archive.toString(ISO_8859_1)
                .replace(new String("Łódź".getBytes(Charset.forName("IBM852")), ISO_8859_1), "Oslo")
                .getBytes(ISO_8859_1);
        String template = TEMPLATE + "tokenizer: {zip: sheets}";

        assertThat(Conversion.of(template, archive.toByteArray()).errors()).containsExactly("Łódź.csv 2 n bad-value");
        assertThat(Conversion.of(template, renamed).errors()).containsExactly("Oslo.csv 2 n bad-value");
    }

    @Test
    void aGzipHeaderWithNoEndIsRefusedInAnyMember() throws IOException {
        byte[] endless = ArrayUtils.addAll(
                HexFormat.of().parseHex("1f8b0808000000000003"),
                "x".repeat(2 << 20).getBytes(UTF_8));

        assertThat(Conversion.of(TEMPLATE, endless).said()).contains("refused", "header has no end");
        assertThat(Conversion.of(TEMPLATE, ArrayUtils.addAll(Packed.gzip("n\n1\n".getBytes(UTF_8)), endless))
                        .said())
                .contains("refused", "header has no end");
    }

    @Test
    void gzipThatOnlyStartsLikeABombIsDelivered() throws IOException {
        String noise =
                new Random(1).longs(50_000).mapToObj(n -> "1," + n + "\n").collect(Collectors.joining());
        String text = "n,rest\n" + ("1," + "x".repeat(1000) + "\n").repeat(10_000) + noise;

        Conversion result =
                Conversion.of(TEMPLATE + "limits: {unpackedSize: 12 MiB}", Packed.gzip(text.getBytes(UTF_8)));

        assertThat(result.counts()).containsExactly(60_000L, 0L, 1L);
    }
}

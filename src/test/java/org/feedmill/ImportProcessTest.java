package org.feedmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.input.BrokenInputStream;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportProcessTest {
    private static final String PARSER = """
            columns:
              - {name: day, type: date, format: dd.MM.yyyy}
              - {name: amount, type: decimal, decimalMark: ","}
              - {name: text}
            """;
    private static final String CONVERTER = """
            - dataset: money
              model: [transaction, {name: date, format: d MMM yy}]
              rules: [{set: date, from: day}, {set: description, expr: upper(text)}]
            """;
    private static final String INPUT =
            "day;amount;text\n31.01.2024;1,50;rent\n32.01.2024;2;bad\n01.02.2024;;free\n02.02.2024;3;\n";

    private final ImportProcess process = new ImportProcess();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        process.close();
    }

    private ImportProcess on(String input) {
        return process.stream(new ByteArrayInputStream(input.getBytes(UTF_8)), "input.csv");
    }

    private static List<String> brief(Stream<ImportError> errors) {
        return errors.map(error ->
                        error.line() + " " + error.column() + " " + error.code().label())
                .toList();
    }

    @Test
    void eachStageSaysWhatItStillLacks() {
        assertThat(process.lacks(Stage.CONVERT))
                .hasSize(2)
                .anyMatch(it -> it.contains("no input"))
                .anyMatch(it -> it.contains("no parser"));

        on(INPUT);
        assertThat(List.of(process.canTokenize(), process.canParse(), process.canConvert()))
                .containsExactly(true, false, false);

        process.parser(PARSER).converter("[{dataset: money, model: transaction}]");
        assertThat(List.of(process.canTokenize(), process.canParse(), process.canConvert()))
                .containsExactly(true, true, false);
        assertThat(process.lacks(Stage.CONVERT))
                .singleElement()
                .asString()
                .contains("converter, line 1", "requires the field 'date'");

        assertThat(process.converter(CONVERTER).canConvert()).isTrue();
        assertThat(process.tokenizer("{encoding: UTF-9}").lacks(Stage.TOKENIZE))
                .singleElement()
                .asString()
                .contains("unknown encoding");
    }

    @Test
    void eachStageGivesItsDataAndErrorsFromOneStream() {
        RawRows raw = on(INPUT + "\"open;1;x\n").tokenize();
        Datasets parsed = process.parser(PARSER).converter(CONVERTER).parse();
        Datasets converted = process.convert();

        assertThat(raw.rows())
                .hasSize(5)
                .element(1)
                .isEqualTo(new RawRow(2, "31.01.2024;1,50;rent", List.of("31.01.2024", "1,50", "rent")));
        assertThat(brief(raw.errors())).containsExactly("6 null bad-quote");
        assertThat(parsed.names()).containsExactly("rows");
        assertThat(parsed.rows("rows").map(Row::line)).containsExactly(2L, 4L, 5L);
        assertThat(brief(parsed.errors())).containsExactly("3 day bad-value", "6 null bad-quote");
        assertThat(converted.fields("money")).containsEntry("date", Type.DATE).hasSize(6);
        assertThat(converted.rows("money").map(row -> row.get("description", String.class)))
                .containsExactly("RENT", null);
        assertThat(brief(converted.errors()))
                .containsExactly("3 day bad-value", "4 amount missing-value", "6 null bad-quote");
        assertThat(converted.report().status()).isEqualTo(Status.PARTIAL);
        assertThat(converted.report().rows()).isEqualTo(new Report.Rows(2, 3, 1));
        assertThat(converted.rejects().orElseThrow()).content().startsWith("day;amount;text\n32.01.2024");
        assertThat(converted.isComplete()).isTrue();
    }

    @Test
    void valuesHaveTheClassesThatTheirTypesName() {
        Datasets result =
                on("żółć,-7,12345678901234567890.10,yes,2024-01-31,23:59:59.5,2024-01-31T01:02:03-02:30,-0:00:01.5,1,x,2,1,,y,0\n")
                        .template(Template.parse("""
                        parser:
                          header: false
                          columns:
                            - {name: text}
                            - {name: integer, type: integer}
                            - {name: decimal, type: decimal}
                            - {name: boolean, type: boolean}
                            - {name: date, type: date}
                            - {name: time, type: time}
                            - {name: datetime, type: datetime}
                            - {name: duration, type: duration}
                            - {name: one, type: integer}
                            - name: groups
                              repeat: rest
                              columns: [{name: code}, {name: n, type: integer}, {name: items, type: integer, repeat: n}]
                        converter:
                          - dataset: all
                            drop: [one]
                            rules: [{set: huge, expr: "integer * 10000000000 * 10000000000"}, {set: copy, from: text}]
                        """))
                        .convert();

        assertThat(result.rows("all").findFirst().orElseThrow().values().values())
                .containsExactly(
                        "żółć",
                        -7L,
                        new BigDecimal("12345678901234567890.10"),
                        true,
                        LocalDate.of(2024, 1, 31),
                        LocalTime.parse("23:59:59.5"),
                        OffsetDateTime.parse("2024-01-31T01:02:03-02:30"),
                        Duration.ofMillis(-1500),
                        List.of(
                                Map.of("code", "x", "n", 2L, "items", Arrays.asList(1L, null)),
                                Map.of("code", "y", "n", 0L, "items", List.of())),
                        new BigInteger("-700000000000000000000"),
                        "żółć");
    }

    @Test
    void aRefusedFileIsAResultWithNoRowsThoughItsPreviewHasThem() {
        on("E,1\nE,2\nZ,4\n").parser("""
                records:
                  - {name: entry, columns: [{is: E}, {name: n, type: integer}]}
                  - {name: end, occurs: 1, columns: [{is: Z}, {name: total, type: integer, equals: sum(entry.n)}]}
                """);

        Datasets result = process.convert();

        assertThat(result.report().status()).isEqualTo(Status.REFUSED);
        assertThat(result.rows("entry")).isEmpty();
        assertThat(brief(result.errors())).containsExactly("3 total total-mismatch");
        assertThat(process.preview(Stage.PARSE, 10).tables().get(0).lines()).hasSize(2);
        assertThat(process.rowLimit(2).convert().errors())
                .as("the rest is not known to be missing")
                .isEmpty();
    }

    @Test
    void aPreviewShowsTheFirstRowsAsTextWithTheirFaults() {
        on(INPUT).parser(PARSER).converter(CONVERTER);

        Preview raw = process.preview(Stage.TOKENIZE, 1);
        Preview converted = process.preview(Stage.CONVERT, 2);

        assertThat(raw.tables())
                .containsExactly(new Preview.Table(
                        "rows",
                        List.of("1", "2", "3"),
                        List.of(new Preview.Line(1, List.of("day", "amount", "text"), "", List.of()))));
        assertThat(converted.tables().get(0).lines())
                .extracting(Preview.Line::cells)
                .containsExactly(List.of("31 Jan 24", "1.50", "", "", "", "RENT"));
        assertThat(brief(converted.errors().stream())).containsExactly("3 day bad-value");
    }

    @Test
    void aRowLimitStopsTheReadingButNotTheTotalsThatRulesRead() {
        List<Long> bytesRead = new ArrayList<>();
        on("n\n" + "1\n".repeat(2_000_000))
                .parser("columns: [{name: n, type: integer}]")
                .rowLimit(3);
        process.monitor(progress -> bytesRead.add(progress.bytesRead()));

        Datasets first = process.parse();

        assertThat(first.rows("rows")).hasSize(3);
        assertThat(first.isComplete()).isFalse();
        assertThat(process.tokenize().isComplete()).isFalse();
        assertThat(bytesRead).isNotEmpty().allMatch(bytes -> bytes < 4_000_000);
        assertThat(process.converter("[{dataset: all, rules: [{set: of, expr: count(rows)}]}]")
                        .convert()
                        .rows("all")
                        .map(row -> row.get("of", Long.class)))
                .containsExactly(2_000_000L, 2_000_000L, 2_000_000L);
    }

    @Test
    void aRowLimitShowsTheFaultThatCutsATotalShort() {
        on("E,1\n".repeat(5) + "?\n" + "E,1\n".repeat(5))
                .parser("records: [{name: e, columns: [{is: E}, {name: n, type: integer}]}]")
                .converter("[{dataset: all, rules: [{set: of, expr: sum(e.n)}]}]");

        Datasets first = process.rowLimit(2).convert();

        assertThat(first.report().status()).isEqualTo(Status.REFUSED);
        assertThat(first.errors().map(ImportError::code)).containsExactly(ErrorCode.UNKNOWN_RECORD);
    }

    @Test
    void aRowLimitCountsNoSkippedRowsAndStillFindsAFarProof() {
        on("a;b\n0;1\n0;1\n1;1,234\n" + "1;7\n".repeat(100_000) + "1;2,5\n")
                .parser("columns: [{name: a, type: integer}, {name: b, type: decimal}]")
                .converter("[{dataset: some, where: a > 0}]");

        Datasets first = process.rowLimit(1).convert();

        assertThat(first.rows("some").map(row -> row.get("b", BigDecimal.class)))
                .containsExactly(new BigDecimal("1.234"));
        assertThat(first.report().rows()).isEqualTo(new Report.Rows(1, 0, 3));
        assertThat(first.isComplete()).isFalse();
    }

    @Test
    void aLimitThatTheFileJustFitsLeavesItComplete() {
        on(INPUT).parser(PARSER);

        assertThat(process.rowLimit(4).parse().isComplete()).isTrue();
        assertThat(process.rowLimit(5).tokenize().isComplete()).isTrue();
    }

    @Test
    void theMonitorHearsOfProgressAndCanCancel() {
        String input = "n\n" + "1\n".repeat(100_000);
        List<ProgressMonitor.Progress> heard = new ArrayList<>();
        on(input).parser("columns: [{name: n}]").monitor(heard::add).convert();

        assertThat(heard.stream().map(ProgressMonitor.Progress::rowsRead).toList())
                .hasSizeGreaterThan(2)
                .isSorted();
        assertThat(heard).last().isEqualTo(new ProgressMonitor.Progress(input.length(), input.length(), 100_001, 1));

        process.monitor(progress -> progress.rowsRead() < 50_000);
        assertFails(FeedmillException.Kind.CANCEL, process::tokenize);
        assertFails(FeedmillException.Kind.CANCEL, process::convert);
        assertFails(FeedmillException.Kind.CANCEL, () -> process.convertTo(folder));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void convertToWritesWhatTheCommandDoes() throws IOException {
        Path template = Files.writeString(
                folder.resolve("template.yaml"), "parser: {columns: [{name: text}]}\noutput: {format: csv}");
        Path input = Files.writeString(folder.resolve("bill.csv"), INPUT);

        Report report = process.template(Template.load(template)).file(input).convertTo(folder.resolve("out"));

        assertThat(report.datasets()).containsEntry("rows", 4L);
        assertThat(Folders.names(folder.resolve("out"))).containsExactlyInAnyOrder("bill.rows.csv", "bill.report.json");
        assertThat(folder.resolve("out/bill.rows.csv")).hasContent("text\nrent\nbad\nfree\n\"\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "'calls 12.30:15', rejects.30_15",
        "'a.c\0v', rejects.c_v",
        "'a.csv ', rejects.csv",
        "'a. ', rejects.txt"
    })
    void theRejectsHaveANameThatAnyFileSystemTakes(String fileName, String rejects) {
        Datasets result = process.parser(PARSER).text(INPUT, fileName).parse();

        assertThat(result.rejects().orElseThrow())
                .hasFileName(rejects)
                .content()
                .contains("32.01.2024");
    }

    @Test
    void aNameThatNoFileCanHaveIsAFaultOfTheTarget() {
        assertFails(
                FeedmillException.Kind.TARGET,
                () -> process.parser(PARSER).text(INPUT, "a\0.csv").convertTo(folder));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSingleRowIsCheckedWithNoInput() {
        process.parser(PARSER).converter(CONVERTER);
        List<String> header = List.of("Text", "Day", "Amount");

        assertThat(process.check(header, List.of("rent", "31.01.2024", "1,5"))).isEmpty();
        assertThat(brief(process.check(header, Arrays.asList("rent", "32.01.2024", null)).stream()))
                .containsExactly("0 day bad-value", "0 amount missing-value");
        assertThat(brief(process.check(header, List.of("rent")).stream())).containsExactly("0 null row-too-short");
        assertThat(brief(process.check(List.of("day"), List.of("x")).stream()))
                .containsExactly("0 amount missing-column");
    }

    @Test
    void aSingleRecordIsNotBlamedForWhatOtherRecordsWouldGive() {
        process.template(Template.load(Path.of("routes/nacha/template.yaml")));
        String entry = "622123456780" + "1".repeat(17) + "0000000150";

        assertThat(process.check(List.of(entry))).isEmpty();
        assertThat(process.check(List.of("9000001"))).isEmpty();
        assertThat(brief(process.check(List.of(entry.replace("150", "1x0"))).stream()))
                .containsExactly("0 amount bad-value");
        assertThat(brief(process.check(List.of("4")).stream())).containsExactly("0 null unknown-record");
    }

    @Test
    void anExceptionSaysWhatIsAtFault() throws IOException {
        assertFails(FeedmillException.Kind.SOURCE, process::tokenize);
        assertFails(FeedmillException.Kind.TEMPLATE, () -> on(INPUT).parse());
        assertFails(FeedmillException.Kind.TEMPLATE, () -> Template.parse("parser: {colums: []}"));
        Path inTheWay = Files.writeString(folder.resolve("file"), "");
        assertFails(FeedmillException.Kind.TARGET, () -> process.parser(PARSER).convertTo(inTheWay));
        assertFails(
                FeedmillException.Kind.SOURCE,
                () -> process.file(folder.resolve("absent.csv")).convert());
    }

    @Test
    void aStreamThatBreaksIsNotReadOnFromItsMiddle() {
        process.stream(
                new SequenceInputStream(new ByteArrayInputStream(INPUT.getBytes(UTF_8)), new BrokenInputStream()),
                "input.csv");

        assertFails(FeedmillException.Kind.SOURCE, process::tokenize);
        assertThat(process.canTokenize()).isFalse();
    }

    @Test
    void closingDeletesTheResults() {
        Datasets result = on(INPUT).parser(PARSER).parse();
        Iterator<Row> halfRead = result.rows("rows").iterator();
        assertThat(halfRead.next().line()).isEqualTo(2);

        process.close();

        assertThat(result.rejects().orElseThrow().getParent().getParent()).doesNotExist();
        assertThatThrownBy(halfRead::next).isInstanceOf(IllegalStateException.class);
    }

    private static void assertFails(FeedmillException.Kind kind, Runnable call) {
        assertThatThrownBy(call::run)
                .isInstanceOfSatisfying(
                        FeedmillException.class, e -> assertThat(e.kind()).isEqualTo(kind));
    }
}

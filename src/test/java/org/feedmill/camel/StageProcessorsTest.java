package org.feedmill.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.feedmill.camel.StageRoutes.raw;
import static org.feedmill.camel.StageRoutes.typed;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.feedmill.DatasetRow;
import org.feedmill.ErrorCode;
import org.feedmill.FeedmillException;
import org.feedmill.ImportError;
import org.feedmill.RawRow;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.camel.StageRoutes.Seen;
import org.feedmill.testing.Book;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a processor does to the rows between two stages is what the later one works on. */
class StageProcessorsTest {
    private static final String TABLE = """
            parser: {columns: [{name: id, type: integer}, {name: way, type: enum, values: [in, out]}]}
            converter: [{dataset: out, rules: [{set: twice, expr: 2 * id}]}]
            """;
    private static final String ROWS = "id,way\n1,in\nx,in\n3,\"out\n4,out\n5,in\n";

    private static final String TREE = """
            parser:
              records:
                - {name: head, occurs: 1, columns: [{is: H}, {name: sender}]}
                - name: batch
                  columns: [{is: B}, {name: company}]
                  records:
                    - {name: entry, columns: [{is: E}, {name: amount, type: integer}]}
                    - {name: control, occurs: 1, columns: [{is: C}, {name: total, type: integer, equals: sum(entry.amount)}]}
            converter:
              - dataset: entries
                from: entry
                rules:
                  - {set: sender, from: head.sender}
                  - {set: company, from: batch.company}
                  - {set: all, expr: sum(entry.amount)}
            """;
    private static final String BATCHES = "H,bank\nB,acme\nE,1\nE,2\nE,4\nC,7\nB,zeta\nE,8\nC,8\n";

    @TempDir
    Path folder;

    @Test
    void rawRowsAreChangedTakenOutAndAdded() throws Exception {
        Seen seen = afterTokenizer(
                TABLE,
                ROWS,
                rows -> rows.filter(row -> row.line() != 5)
                        .map(row -> row.line() == 3 ? row.withCell(0, "2") : row)
                        .flatMap(row -> row.line() == 2 || row.line() == 6
                                ? Stream.of(row, row.withCell(0, "9" + row.line()))
                                : Stream.of(row)));

        assertThat(seen.column("twice")).containsExactly(2L, 184L, 4L, 10L, 192L);
        assertThat(seen.errors()).map(ImportError::code).containsExactly(ErrorCode.BAD_QUOTE);
        assertThat(seen.report().rows()).isEqualTo(new Report.Rows(5, 1, 2));
        assertThat(seen.skipped("filtered")).isEqualTo(1);
    }

    @Test
    void aHeaderIsPutAboveAFileThatHasNone() throws Exception {
        RawRow header = new RawRow(0, "id,way", List.of("id", "way"));

        Seen seen = afterTokenizer(TABLE, "1,in\n2,out\n", rows -> Stream.concat(Stream.of(header), rows));

        assertThat(seen.column("id")).containsExactly(1L, 2L);
    }

    @Test
    void aFileWhoseHeaderIsTakenOutIsRefused() throws Exception {
        Seen seen = afterTokenizer(TABLE, "id,way\n1,in\n", rows -> List.of());

        assertThat(seen.errors()).map(ImportError::code).containsExactly(ErrorCode.MISSING_COLUMN);
        assertThat(seen.skipped("filtered")).isEqualTo(2);
    }

    @Test
    void aTitleThatIsTakenOutGivesNoFileValue() throws Exception {
        String template = "parser: {fileValues: [{name: account, find: 'No (\\d+)'}], columns: [{name: a}, {name: b}]}";

        Seen seen = afterTokenizer(template, "No 7\na,b\n1,2\n", rows -> rows.skip(1));

        assertThat(seen.errors()).map(ImportError::code).containsExactly(ErrorCode.MISSING_VALUE);
    }

    @Test
    void aFileValueIsNeverFoundInTheOldTextOfAChangedTitle() throws Exception {
        String template = """
                parser: {fileValues: [{name: account, find: 'No (\\d+)'}], columns: [{name: a}, {name: b}]}
                converter: [{dataset: out, rules: [{set: account, from: file.account}]}]
                """;
        String input = "No 7\na,b\n1,2\n";
        RawRow title = new RawRow(1, "No 8", List.of("No 8"));

        assertThat(afterTokenizer(template, input, rows -> rows.map(row -> row.line() == 1 ? title : row))
                        .column("account"))
                .containsExactly("8");
        assertThatThrownBy(() -> afterTokenizer(
                        template, input, rows -> rows.map(row -> row.line() == 1 ? row.withCell(0, "No 8") : row)))
                .hasMessageContaining("Change its text too");
    }

    @Test
    void recordsOnOneLineAreToldApartByTheirText() throws Exception {
        String template = """
                tokenizer: {recordSeparator: "~", tableSeparator: "-"}
                parser: {columns: [{name: a}, {name: b}]}
                """;

        Seen seen = afterTokenizer(
                template,
                "a,b~1,2~3,4~-~b,a~5,6~",
                rows -> rows.filter(row -> !row.text().equals("1,2")));

        assertThat(seen.column("a")).containsExactly("3", "6");
        assertThat(seen.report().rows().read()).isEqualTo(6);
    }

    @Test
    void aChangedRowOfASheetKeepsItsNativeValues() throws Exception {
        String template = """
                parser:
                  decimalMark: ","
                  columns: [{name: day, type: date, format: dd.MM.yyyy}, {name: amount, type: decimal}]
                """;
        Book.Shown day = new Book.Shown(45352, "d-mmm");
        byte[] book = Book.xlsx()
                .row("day", "amount")
                .row(day, 1.5)
                .row("stray", day, 1.234)
                .row(day, "1.234 kg")
                .bytes();

        Seen seen = afterTokenizer(
                template,
                book,
                rows -> rows.flatMap(row -> switch ((int) row.line()) {
                    case 2 -> Stream.of(row, row.withCell(1, "2.345"));
                    case 3 -> Stream.of(row.withCells(row.cells().subList(1, 3)));
                    case 4 -> Stream.of(row.withCell(1, "1.234"));
                    default -> Stream.of(row);
                }));

        assertThat(seen.column("day")).containsOnly(LocalDate.of(2024, 3, 1));
        assertThat(seen.column("amount")).map(Object::toString).containsExactly("1.5", "2.345", "1.234", "1234");
    }

    @Test
    void aFixedWidthRecordIsReadFromItsCell() throws Exception {
        String template = "{tokenizer: {type: fixed}, parser: {columns: [{name: a, at: 1-2}, {name: b, at: 3-4}]}}";

        assertThat(afterTokenizer(template, "abcd\n", rows -> rows.map(row -> row.withCell(0, "żółw")))
                        .column("b"))
                .containsExactly("łw");
        assertThatThrownBy(() -> afterTokenizer(
                        template, "abcd\n", rows -> rows.map(row -> new RawRow(row.line(), "wxyz", row.cells()))))
                .hasMessageContaining("another text but the same cell");
        assertThatThrownBy(() ->
                        afterTokenizer(template, "abcd\n", rows -> rows.map(row -> row.withCells(List.of("ab", "cd")))))
                .hasMessageContaining("has just one");
    }

    @Test
    void rawRowsWithNoPlaceInTheFileFailTheExchange() {
        assertThatThrownBy(() ->
                        afterTokenizer(TABLE, ROWS, rows -> rows.sorted(Comparator.comparingLong(row -> -row.line()))))
                .isInstanceOf(FeedmillException.class)
                .hasMessageContaining("line 5 is out of order");
        assertThatThrownBy(() -> afterTokenizer(
                        TABLE, ROWS, rows -> rows.map(row -> new RawRow("Other", row.line(), row.text(), row.cells()))))
                .hasMessageContaining("of 'Other' has no place in the file");
        assertThatThrownBy(() -> afterTokenizer(TABLE, ROWS, rows -> rows.map(RawRow::text)))
                .hasMessageContaining("to be a RawRow");
    }

    @Test
    void typedRowsAreChangedAndTakenOutAndEarlierErrorsStay() throws Exception {
        Seen seen = afterParser(
                TABLE, ROWS, rows -> rows.filter(row -> row.line() != 5).map(row -> row.with("id", 10 * row.line())));

        assertThat(seen.column("twice")).containsExactly(40L, 120L);
        assertThat(seen.errors()).map(ImportError::code).containsExactly(ErrorCode.BAD_VALUE, ErrorCode.BAD_QUOTE);
        assertThat(seen.report().rows()).isEqualTo(new Report.Rows(2, 2, 2));
        assertThat(seen.skipped("filtered")).isEqualTo(1);
    }

    @Test
    void rulesSeeChangedParentsAndTotalsWhileControlTotalsStayThoseOfTheFile() throws Exception {
        Seen seen = afterParser(
                TREE,
                BATCHES,
                rows -> rows.filter(row -> row.line() != 4 && row.line() < 7).map(row -> switch (row.dataset()) {
                    case "head" -> row.with("sender", "BANK");
                    case "batch" -> row.with("company", "ACME");
                    default -> row.line() == 5 ? row.with("amount", 40) : row;
                }));

        assertThat(seen.report().status()).isEqualTo(Status.DELIVERED);
        assertThat(seen.rows())
                .map(DatasetRow::values)
                .containsExactly(
                        Map.of("amount", 1L, "sender", "BANK", "company", "ACME", "all", 41L),
                        Map.of("amount", 40L, "sender", "BANK", "company", "ACME", "all", 41L));
        assertThat(seen.skipped("filtered")).isEqualTo(4);
    }

    @Test
    void changesReachTheRowsOfLaterBatches() throws Exception {
        String input = "H,bank\nB,acme\n" + "E,1\n".repeat(40_000) + "C,40000\n";

        Seen seen = afterParser(
                TREE,
                input,
                rows -> rows.filter(row -> row.line() % 2 == 0)
                        .map(row -> row.dataset().equals("batch") ? row.with("company", "ACME") : row));

        assertThat(seen.rows()).hasSize(20_000);
        assertThat(seen.column("company")).containsOnly("ACME");
        assertThat(seen.column("all")).containsOnly(20_000L);
        assertThat(seen.column("sender")).containsOnlyNulls();
    }

    @Test
    void aChangedListGivesItsItems() throws Exception {
        String template = """
                parser:
                  header: false
                  columns: [{name: id}, {name: fees, repeat: rest, columns: [{name: code}, {name: amount, type: decimal}]}]
                converter:
                  - {dataset: fees, from: fees, rules: [{set: place, from: index}, {set: all, expr: sum(fees.amount)}]}
                """;
        List<Map<String, Object>> fees =
                List.of(Map.of("code", "a", "amount", new BigDecimal("0.50")), Map.of("code", "b", "amount", 2));

        Seen seen = afterParser(template, "1,x,9\n", rows -> rows.map(row -> row.with("fees", fees)));

        assertThat(seen.column("code")).containsExactly("a", "b");
        assertThat(seen.column("place")).containsExactly(1L, 2L);
        assertThat(seen.column("all")).containsOnly(new BigDecimal("2.50"));
    }

    @Test
    void changesAfterBothStagesAddUp() throws Exception {
        try (StageRoutes routes = StageRoutes.of(folder, TABLE)) {
            Seen seen = routes.run(
                    ROWS,
                    "tokenize",
                    raw(rows -> rows.filter(row -> row.line() != 2)
                            .map(row -> row.line() == 3 ? row.withCell(0, "2") : row)),
                    "parse",
                    typed(rows -> rows.filter(row -> row.line() != 5)),
                    "convert");

            assertThat(seen.column("twice")).containsExactly(4L, 10L);
            assertThat(seen.skipped("filtered")).isEqualTo(2);
        }
    }

    @Test
    void typedRowsThatCannotBeCarriedFailTheExchange() {
        assertFails(rows -> rows.map(row -> row.with("id", 1.5)), "a java.lang.Double in 'id'");
        assertFails(rows -> rows.map(row -> row.with("way", "IN")), "none of that enum's values");
        assertFails(rows -> rows.flatMap(row -> Stream.of(row, row)), "line 2 is new, repeated or out of order");
        assertFails(
                rows -> rows.map(row -> new DatasetRow(row.dataset(), row.ordinal(), row.line(), Map.of("id", 1))),
                "has the columns [id, way]");
        assertThatThrownBy(() -> afterParser(TREE, BATCHES, rows -> rows.filter(row -> row.line() != 7)))
                .hasMessageContaining("line 8 belongs to a 'batch' that was taken out");
    }

    private void assertFails(Function<Stream<DatasetRow>, Object> change, String message) {
        assertThatThrownBy(() -> afterParser(TABLE, ROWS, change))
                .isInstanceOf(FeedmillException.class)
                .hasMessageContaining(message);
    }

    private Seen afterTokenizer(String template, Object input, Function<Stream<RawRow>, Object> change)
            throws Exception {
        try (StageRoutes routes = StageRoutes.of(folder, template)) {
            return routes.run(input, "tokenize", raw(change), "parse", "convert");
        }
    }

    private Seen afterParser(String template, Object input, Function<Stream<DatasetRow>, Object> change)
            throws Exception {
        try (StageRoutes routes = StageRoutes.of(folder, template)) {
            return routes.run(input, "parse", typed(change), "convert");
        }
    }
}

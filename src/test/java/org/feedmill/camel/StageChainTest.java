package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.feedmill.camel.StageRoutes.raw;
import static org.feedmill.camel.StageRoutes.typed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.Datasets;
import org.feedmill.ImportProcess;
import org.feedmill.Row;
import org.feedmill.Status;
import org.feedmill.Template;
import org.feedmill.camel.StageRoutes.Seen;
import org.feedmill.testing.Book;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However the stages are chained, and though every row passes through processors, the result is that of one import. */
class StageChainTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "calls/sample.csv",
                "nacha/sample.ach",
                "orders/sample.xlsx",
                "statement/sample.csv",
                "stop-times/sample.txt"
            })
    void theExampleFeeds(String sample) throws Exception {
        Path file = Path.of("routes", sample);

        assertThat(compare(file.resolveSibling("template.yaml"), file).rows()).isNotEmpty();
    }

    @Test
    void textWithTitlesCommentsBadQuotesAndBlocks() throws Exception {
        Seen seen = compare("""
                tokenizer: {comment: "#", tableSeparator: "---"}
                parser:
                  fileValues: [{name: account, find: 'Account: (\\d+)'}]
                  columns: [{name: id, type: integer, unique: true}, {name: amount, type: decimal}]
                converter: [{dataset: out, rules: [{set: account, from: file.account}, {set: inverse, expr: 1 / id}]}]
                """, """
                Account: 42
                # a remark
                id,amount
                1,1.234
                2,"open
                0,x

                ---
                amount,id
                2.345,3
                4,1
                5,0
                ---
                """.replace("\n", "\r\n").getBytes(UTF_8));

        assertThat(seen.column("account")).containsExactly("42", "42");
        assertThat(seen.report().rows().rejected()).isEqualTo(4);
    }

    @Test
    void recordsThatShareALineAndHaveContinuations() throws Exception {
        Seen seen = compare("""
                tokenizer: {recordSeparator: "~", cellSeparator: "*", continuation: "88"}
                parser:
                  records:
                    - {name: item, columns: [{is: I}, {name: parts, type: integer, repeat: rest}]}
                    - {name: end, occurs: 1, columns: [{is: E}, {name: records, type: integer, equals: count()}]}
                converter: [{dataset: parts, from: parts, rules: [{set: place, from: index}]}]
                """, ("I*1*2~88*3~" + "I*4~".repeat(20_000) + "E*20003~").getBytes(UTF_8));

        assertThat(seen.column("place")).hasSize(20_003).startsWith(1L, 2L, 3L, 1L);
    }

    @Test
    void fixedWidthInBytesWithTotalsAcrossManyBatches() throws Exception {
        StringBuilder text = new StringBuilder();
        for (int entries : new int[] {3, 30_000, 5}) {
            text.append("BŁódź%05d\n".formatted(entries));
            text.append("E002\n".repeat(entries));
            text.append("C%06d\n".formatted(2 * entries));
        }

        Seen seen = compare("""
                tokenizer: {type: fixed, unit: bytes}
                parser:
                  records:
                    - name: batch
                      columns: [{at: 1, is: B}, {name: city, at: 2-8}, {name: size, at: 9-13, type: integer}]
                      records:
                        - {name: entry, columns: [{at: 1, is: E}, {name: amount, at: 2-4, type: integer}]}
                        - name: control
                          occurs: 1
                          columns: [{at: 1, is: C}, {name: total, at: 2-7, type: integer, equals: sum(entry.amount)}]
                converter:
                  - dataset: entries
                    from: entry
                    rules: [{set: size, from: batch.size}, {set: all, expr: sum(entry.amount)}]
                  - {dataset: batches, from: batch, rules: [{set: stated, from: control.total}]}
                """, text.toString().getBytes(UTF_8));

        assertThat(seen.rows()).hasSize(30_011);
        assertThat(seen.rows().get(20_000).values())
                .containsEntry("size", 30_000L)
                .containsEntry("all", 60_000L);
    }

    @Test
    void aWorkbookWithNativeCellsAndSeveralSheets() throws Exception {
        Book book = Book.xlsx().sheet("Notes").row("nothing here");
        book.sheet("March")
                .row("day", "amount")
                .row(new Book.Shown(45352, "d-mmm"), 1.234)
                .row("x", 2);
        book.sheet("Old").hidden().row("day", "amount").row("01.01.2020", 9);
        book.sheet("April").row("amount", "day").row("1.234", "02.04.2024");

        Seen seen = compare("""
                parser:
                  decimalMark: ","
                  columns: [{name: day, type: date, format: dd.MM.yyyy}, {name: amount, type: decimal}]
                """, book.bytes());

        assertThat(seen.column("amount")).map(Object::toString).containsExactly("1.234", "1234");
        assertThat(seen.errors().get(0).cell()).isEqualTo("A3");
    }

    @Test
    void anArchiveOfSheets() throws Exception {
        Seen seen = compare("""
                tokenizer: {zip: sheets}
                parser: {columns: [{name: a}, {name: b, type: decimal}]}
                """, Packed.zip("one.csv", "a;b\nx;1,5\n", "two.csv", "a,b\ny,2\nz,\"3,5\"\n"));

        assertThat(seen.column("a")).containsExactly("x", "y", "z");
    }

    @Test
    void aFileThatOnlyTheConverterRefuses() throws Exception {
        Seen seen = compare("""
                parser: {columns: [{name: code}, {name: n, type: integer}]}
                converter: [{dataset: out, rules: [{set: land, from: code, map: {PL: Poland}}]}]
                errors: {maxRejected: 1}
                """, "code,n\nPL,1\nDE,2\nPL,x\n".getBytes(UTF_8));

        assertThat(seen.report().status()).isEqualTo(Status.REFUSED);
    }

    private Seen compare(String template, byte[] input) throws Exception {
        return compare(
                Files.writeString(folder.resolve("template.yaml"), template),
                Files.write(folder.resolve("input"), input));
    }

    private static Seen compare(Path template, Path file) throws Exception {
        String name = file.getFileName().toString();
        try (StageRoutes routes = new StageRoutes(template);
                ImportProcess process =
                        new ImportProcess().template(Template.load(template)).file(file)) {
            Datasets expected = process.convert();
            List<Seen> results = List.of(
                    routes.runNamed(name, file, "convert"),
                    routes.runNamed(name, file, "tokenize", "parse", "convert"),
                    routes.runNamed(name, file, "tokenize", raw(Stream::iterator), "convert"),
                    routes.runNamed(name, file, "parse", typed(Stream::toList), "convert"),
                    routes.runNamed(
                            name, file, "tokenize", raw(rows -> rows), "parse", typed(rows -> rows), "convert"));
            for (Seen seen : results) {
                assertSame(expected, seen);
                if (!name.endsWith(".xlsx")
                        && expected.report().ignored().sheets().isEmpty()) {
                    assertThat(seen.rejects()).isEqualTo(results.get(0).rejects());
                }
            }
            return results.getLast();
        }
    }

    private static void assertSame(Datasets expected, Seen seen) {
        for (String dataset : expected.names()) {
            assertThat(seen.rows().stream()
                            .filter(row -> row.dataset().equals(dataset))
                            .map(row -> new Row(row.line(), row.values()))
                            .toList())
                    .isEqualTo(expected.rows(dataset).toList());
        }
        assertThat(seen.errors()).isEqualTo(expected.errors().toList());
        assertThat(seen.report())
                .usingRecursiveComparison()
                .ignoringFields("importId", "timings")
                .isEqualTo(expected.report());
    }
}

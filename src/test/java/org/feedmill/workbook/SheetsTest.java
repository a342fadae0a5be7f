package org.feedmill.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Format;
import org.feedmill.testing.Book.Formula;
import org.feedmill.testing.Book.Shown;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding the rows among a workbook's sheets. */
class SheetsTest {
    private static final String TEMPLATE = "parser: {columns: [{name: id, type: integer, unique: true}, {name: city}]}";

    @ParameterizedTest
    @EnumSource(Format.class)
    void everyVisibleSheetWithTheHeaderIsReadAndTheReportNamesTheOthers(Format file) {
        Book book = new Book(file)
                .sheet("Jan")
                .row("Title")
                .row()
                .row("", "id", "city")
                .row("", 1, "Oslo")
                .row()
                .row("", 2)
                .sheet("Notes")
                .row("Prices exclude tax")
                .sheet("Old")
                .hidden()
                .row("id", "city")
                .row(9, "Bern")
                .sheet("Feb")
                .row("City", "ID")
                .row("Rome", 3)
                .row("Graz", 1)
                .row("Pisa", 4, "", "stray");

        Conversion result = Conversion.of(TEMPLATE, book.bytes());

        assertThat(result.values("rows")).containsExactly("1,Oslo", "2,null", "3,Rome");
        assertThat(result.errors()).containsExactly("Feb 3 B3 id check-failed", "Feb 4 D4 row-too-long");
        assertThat(result.text("errors.ndjson")).contains("line 4 of 'Jan'");
        assertThat(result.counts()).containsExactly(3L, 2L, 6L);
        assertThat(result.report().at("/ignored/sheets").toString()).isEqualTo("[\"Old\",\"Notes\"]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "columns: [{name: id}]",
                "header: false, skip: id, columns: [{name: id}]",
                "header: true, records: [{name: rows, columns: [{name: id}]}]"
            })
    void aNamedSheetIsReadEvenIfHiddenAndAMissingOneRefusesTheFile(String rows) {
        byte[] book = Book.xlsx()
                .sheet("New")
                .row("id")
                .row(1)
                .sheet("Old")
                .hidden()
                .row("id")
                .row(9)
                .bytes();

        Conversion missing = Conversion.of("parser: {sheet: Odl, " + rows + "}", book);

        assertThat(Conversion.of("parser: {sheet: OLD, " + rows + "}", book).values("rows"))
                .containsExactly("9");
        assertThat(Conversion.of("parser: {sheet: Old, " + rows + "}", "id\n5").values("rows"))
                .containsExactly("5");
        assertThat(missing.errors()).containsExactly("missing-column");
        assertThat(missing.said()).contains("no sheet 'Odl' (the nearest is 'Old')");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void mergedRangesAreFilledIfAsked(Format file) {
        byte[] book = new Book(file)
                .row("id", "city")
                .row(1, "Oslo")
                .row(2, "hidden")
                .merge("B2:B4")
                .sheet("Next")
                .row("id", "city")
                .row(7)
                .merge("A2:B2")
                .bytes();

        assertThat(Conversion.of("tokenizer: {merged: fill}\n" + TEMPLATE, book).values("rows"))
                .containsExactly("1,Oslo", "2,Oslo", "null,Oslo", "7,7");
        assertThat(Conversion.of(TEMPLATE, book).values("rows")).endsWith("7,null");
    }

    @Test
    void flowsListsAndPositionsReachPastTheLastHeading() {
        byte[] book = Book.xlsx()
                .row("id", "kind")
                .row(1, "a", "x", "y")
                .row(2, "b")
                .row(3, "a", "x", "y", "z")
                .bytes();

        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: kind}, {name: last, at: 4}]}", book)
                        .values("rows"))
                .containsExactly("1,a,y", "2,b,null");
        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: kind}, {name: rest, repeat: rest}]}", book)
                        .values("rows"))
                .containsExactly("1,a,[x,y]", "2,b,[]", "3,a,[x,y,z]");
        for (String start : List.of("", "header: false, skip: ^id, ")) {
            Conversion flows = Conversion.of(
                    "parser: {" + start
                            + "columns: [{name: id}, {name: kind, flows: {a: [{name: p}, {name: q}], b: [{name: r}]}}]}",
                    book);
            assertThat(flows.values("rows")).containsExactly("1,a,x,y,null", "2,b,null,null,null");
            assertThat(flows.errors()).containsExactly("Data 4 E4 row-too-long");
        }
    }

    @Test
    void aSumOfDoublesIsATotalAndOneCentOffIsNot() {
        String template = "parser: {columns: [{name: item}, {name: share, type: decimal}]}";
        Supplier<Book> thirds = () -> Book.xlsx()
                .row("item", "share")
                .row("a", 1 / 3.0)
                .row("b", 1 / 3.0)
                .row("c", 1 / 3.0);

        assertThat(Conversion.of(
                                template,
                                thirds.get()
                                        .row("Total", new Formula("SUM(B2:B4)"))
                                        .bytes())
                        .counts())
                .containsExactly(3L, 0L, 2L);
        assertThat(Conversion.of(template, thirds.get().row("Total", 1.01).bytes())
                        .errors())
                .containsExactly("Data 5 B5 share total-mismatch");
    }

    @Test
    void fileValuesKeepTheirNativeValueAndMayNameTheirSheet() {
        byte[] book = Book.xlsx()
                .sheet("Cover")
                .row()
                .row("Day", new Shown(45385, "d/m/yy"))
                .sheet("Data")
                .row("Rate", 1.125)
                .row("Of", "other")
                .row("id", "city")
                .row(1)
                .bytes();
        String template = """
                parser:
                  fileValues: [{name: day, cell: %s, type: date, format: dd.MM.yyyy}, {name: rate, find: 'Rate\\s(.+)', type: decimal, decimalMark: ","}]
                  columns: [{name: id}]
                converter: [{dataset: rows, rules: [{set: day, from: file.day}, {set: rate, from: file.rate}]}]
                """;

        assertThat(Conversion.of(template.formatted("Cover!B2"), book).values("rows"))
                .containsExactly("1,2024-04-03,1.125");
        assertThat(Conversion.of(template.formatted("B2"), book).said())
                .contains("refused", "give the value its 'sheet'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sheet: Feb, | | 2,222
            sheet: Feb, | , sheet: cover | 2,111
            sheet: Mar, | | missing-value
            | | bad-value
            """)
    void aFileValueComesFromNoSheetThatTheTableLeavesOut(String ofTable, String ofValue, String expected) {
        byte[] book = Book.xlsx()
                .sheet("Cover")
                .row("Account: 111")
                .row("Account: 222")
                .sheet("Feb")
                .row("Account: 222")
                .row("id")
                .row(2)
                .sheet("Mar")
                .row("Acct 333")
                .row("id")
                .row(3)
                .bytes();

        Conversion result =
                Conversion.of("""
                parser: {%s fileValues: [{name: account, find: 'Account: (.+)'%s}], columns: [{name: id}]}
                converter: [{dataset: rows, rules: [{set: account, from: file.account}]}]
                """.formatted(Objects.toString(ofTable, ""), Objects.toString(ofValue, "")), book);

        assertThat(result.exit() == 0 ? result.values("rows") : result.errors())
                .singleElement()
                .asString()
                .endsWith(expected);
    }

    @Test
    void aCoverThatListsEverySheetsValueDoesNotVouchForThem() {
        byte[] book = Book.xlsx()
                .sheet("Cover")
                .row("Account: 1")
                .row("Account: 2")
                .sheet("A")
                .row("Account: 1")
                .row("id")
                .row(1)
                .sheet("B")
                .row("Account: 2")
                .row("id")
                .row(2)
                .bytes();

        assertThat(Conversion.of(
                                "parser: {fileValues: [{name: account, find: 'Account: (.+)'}], columns: [{name: id}]}",
                                book)
                        .errors())
                .containsExactly("B 1 account bad-value");
    }

    @ParameterizedTest
    @CsvSource({
        "100, 33.333333333333336, 0",
        "100.01, 33.333333333333336, 4",
        "0.00000099, 0.0000001, 4",
        "3000000000000.01, 1000000000000, 4"
    })
    void equalsAllowsForBinaryFractionsButNoCent(double stated, double third, int exit) {
        byte[] book = Book.xlsx()
                .row(stated)
                .row("n")
                .row(third)
                .row(third)
                .row(third)
                .bytes();

        assertThat(Conversion.of(
                                "parser: {fileValues: [{name: all, cell: A1, type: decimal, equals: sum(rows.n)}], columns: [{name: n, type: decimal}]}",
                                book)
                        .exit())
                .isEqualTo(exit);
    }

    @Test
    void commentsAndSeparatorLinesWorkAsInText() {
        byte[] book =
                Book.xlsx().row("# note", 1).row("Acme").row("---").row(601, 5).bytes();

        Conversion result = Conversion.of(
                "tokenizer: {comment: '#', tableSeparator: '---'}\nparser: {header: false, tables: [{name: a, columns: [{name: x}]}, {name: b, columns: [{name: x}, {name: y}]}]}",
                book);

        assertThat(result.values("a")).containsExactly("Acme");
        assertThat(result.values("b")).containsExactly("601,5");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void manySheetsAndLongTextsInAnyOrder(Format file) {
        Book book = new Book(file);
        List<String> expected = new ArrayList<>();
        for (int n = 0; n < 1100; n++) {
            String city = n % 100 > 0 ? "c" + n : (n % 200 == 0 ? "ż日" : "ab").repeat(9000);
            book.sheet("S" + n).row("id", "city").row(n, city);
            expected.add(n + "," + city);
        }
        book.poi().setSheetOrder("S0", 1099);
        Collections.rotate(expected, -1);

        assertThat(Conversion.of(TEMPLATE, book.bytes()).values("rows")).isEqualTo(expected);
    }

    @Test
    void theTokenizersTypeRefusesTheOtherKindOfFile() {
        assertThat(Conversion.of("tokenizer: {type: workbook}\n" + TEMPLATE, "id,city\n")
                        .said())
                .contains("no workbook");
        assertThat(Conversion.of(
                                "tokenizer: {type: delimited}\n" + TEMPLATE,
                                Book.xlsx().row("id", "city").bytes())
                        .errors())
                .containsExactly("bad-file");
    }
}

package org.feedmill.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.poi.ss.usermodel.FormulaError;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Format;
import org.feedmill.testing.Book.Formula;
import org.feedmill.testing.Book.Shown;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What each kind of cell gives in each type of column. */
class NativeCellsTest {
    private static String read(Book book, String column) {
        return read(book.bytes(), column);
    }

    private static String read(byte[] book, String column) {
        Conversion result = Conversion.of("parser: {header: false, columns: [{name: a, " + column + "}]}", book);
        return result.exit() == 0
                ? String.join(" / ", result.values("rows"))
                : Conversion.parse(result.text("errors.ndjson")).get("code").asString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0.30000000000000004 | General | type: decimal | 0.3
            1.234 | General | type: decimal, decimalMark: "," | 1.234
            1.234 | 0.0 | type: text | 1.234
            -1e-7 | 0.00E+00 | type: text | -0.0000001
            0.125 | 0% | type: decimal | 0.125
            12345 | General | type: decimal, implied: 2 | 123.45
            1.5 | 0 | type: integer | bad-value
            1 | General | type: boolean | true
            123456789012345 | General | type: text | 123456789012345
            4111111111111110 | General | type: text | bad-value
            4111111111111110 | General | type: integer | bad-value
            4111111111111110 | General | type: decimal | 4111111111111110
            4111111111111110 | General | split: '(.*)', parts: [{name: b}] | bad-value
            123 | 00000 | type: text | 00123
            123 | 00000 | type: integer | 123
            -1.5 | 000.00 | type: text | -001.5
            1234 | 00\\-000 | type: text | 01234
            612345678 | 0#" "##" "##" "##" "## | type: text | 0612345678
            501 | [<=99999]00000;00000-0000 | type: text | 00501
            5010001 | [<=99999]00000;00000-0000 | type: text | 005010001
            77 | "00"0 | type: text | 0077
            5 | #,##0.00 "days" | type: text | 5
            5 | [Red]0.00 [$USD] | type: decimal | 5
            601234567 | General | type: phone, region: PL | +48601234567
            45385 | d/m/yy | type: date, format: MM/dd/yyyy | 2024-04-03
            45385 | General | type: date, format: excel1904 | 2028-04-04
            5 | General | type: duration, format: m | bad-value
            0.5 | [h]:mm | type: duration, format: m | PT12H
            0.5 | General | type: duration, format: s | PT12H
            45385 | d "de" mmmm | type: text | 2024-04-03
            45385 | yyyy"年"m"月"d"日" | type: datetime, zone: Europe/Warsaw | 2024-04-03T00:00:00+02:00
            45385 | yyyy-mm-dd hh:mm | type: date | 2024-04-03
            45385 | d/m/yy | type: decimal | bad-value
            45385.5 | d/m/yy | type: date | bad-value
            45385.5 | d/m/yy | type: text | 2024-04-03T12:00:00
            45385.5 | h:mm | type: time | bad-value
            45385.999999999 | yyyy-mm-dd hh:mm | type: datetime | 2024-04-04T00:00:00
            45382.1 | yyyy-mm-dd hh:mm | type: datetime, zone: Europe/Warsaw | ambiguous-time
            59 | d/m/yy | type: date | 1900-02-28
            60 | d/m/yy | type: text | bad-value
            61 | d/m/yy | type: date | 1900-03-01
            0 | d/m/yy | type: text | bad-value
            -1 | d/m/yy;@ | type: date | bad-value
            2958466 | d/m/yy | type: date | bad-value
            0.500001 | h:mm:ss.000 | type: time | 12:00:00.086
            0.5 | h:mm AM/PM | type: datetime | bad-value
            0.5 | mm:ss | type: duration, format: 'm:ss' | PT12H
            1.5 | [h]:mm | type: text | PT36H
            1.5 | [h]:mm | type: time | bad-value
            0.25 | [h]:mm | type: time | 06:00:00
            1.5 | General | type: duration | PT36H
            45385 | General | type: date | 2024-04-03
            2024 | General | type: date | bad-value
            20240403 | General | type: date | 2024-04-03
            30424 | General | type: date, format: ddMMyy | bad-value
            30424 | 000000 | type: date, format: ddMMyy | 2024-04-03
            """)
    void aNumberWithItsFormat(double number, String format, String column, String expected) {
        for (Format file : Format.values()) {
            assertThat(read(new Book(file).row(new Shown(number, format)), column))
                    .as(file.name())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void daysCountFrom1904IfTheWorkbookSaysSo(Format file) {
        assertThat(read(
                        new Book(file)
                                .from1904()
                                .row(new Shown(0, "d/m/yy"))
                                .row(new Shown(43923, "d/m/yy"))
                                .row(43923),
                        "type: date"))
                .isEqualTo("1904-01-01 / 2024-04-03 / 2024-04-03");
        assertThat(read(
                        new Book(file).from1904().row(new Shown(0.5, "h:mm")).row(new Shown(-0.5, "h:mm")),
                        "type: text"))
                .isEqualTo("12:00:00 / PT-12H");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void formulasGiveTheirResults(Format file) {
        Book book = new Book(file)
                .row(new Formula("1+2"))
                .row(new Formula("\"00\"&7"))
                .row(new Formula("\"\""))
                .row(new Formula("1<2"))
                .row(false);

        assertThat(read(book, "type: text")).isEqualTo("3 / 007 / true / false");
        assertThat(read(new Book(file).row(new Formula("1/0")), "type: text")).isEqualTo("bad-value");
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void anErrorIsNoValueUnlessItIsListedAsEmpty(Format file) {
        Book book = new Book(file).row(FormulaError.NA);

        assertThat(read(book, "type: text")).isEqualTo("bad-value");
        assertThat(read(book, "type: decimal, nulls: '#N/A'")).isEqualTo("null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><f>1+1</f></c> | bad-value
            <c><f>1+1</f><v/></c> | bad-value
            <c><v>1,5</v></c> | bad-value
            <c><v>NaN</v></c> | bad-value
            <c t="s"><v> 0 </v></c> | shared
            <c t="s"><v>1</v></c> | bad-file
            <c t="inlineStr"><is><r><t>a</t></r><r><t>_x0062_</t></r><rPh><t>no</t></rPh></is></c> | ab
            <c t="str"><v>_x005F_x0062_</v></c> | _x0062_
            <c t="d"><v>2024-04-03T08:00:00.00000000000001Z</v></c> | 2024-04-03T08:00:00
            <c t="d"><v>1850-01-02</v></c> | 1850-01-02
            <c t="d"><v>PT36H</v></c> | PT36H
            <c s="99"><v>1</v></c> | 1
            """)
    void cellsAsOtherProgramsWriteThem(String cell, String expected) throws IOException {
        assertThat(read(Packed.xlsxOf("<row>" + cell + "</row>"), "type: text")).isEqualTo(expected);
    }

    @Test
    void nativeCellsProveNothingAboutText() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: a, type: decimal}]}",
                Book.xlsx().row("a").row(2.5).row("1.234").bytes());

        assertThat(result.errors()).containsExactly("Data 3 A3 a ambiguous-number");
    }

    @ParameterizedTest
    @CsvSource({
        "date,excel1900,45385,2024-04-03",
        "date,excel1904,43923,2024-04-03",
        "datetime,excel1900,45385.5,2024-04-03T12:00:00",
        "time,excel1900,0.25,06:00:00",
        "date,excel1900,45385.5,refused ! 2 a bad-value",
        "date,excel1900,60,refused ! 2 a bad-value"
    })
    void textMayCountDaysIfItsFormatSaysSo(String type, String format, String cell, String expected) {
        assertThat(Brief.of(
                        "parser: {columns: [{name: a, type: " + type + ", format: " + format + "}]}", "a / " + cell))
                .isEqualTo(expected);
    }

    @Test
    void aCountOfDaysInTextNamesTheFormatToSet() {
        assertThat(Conversion.of("parser: {columns: [{name: a, type: date}]}", "a\n45385")
                        .text("errors.ndjson"))
                .contains("format to excel1900");
    }

    @Test
    void fullWidthDigitsAreNumbersAndSuperscriptsAreNot() {
        assertThat(Brief.of("parser: {columns: [{name: a, type: decimal}]}", "a / －１２．５ / 10²"))
                .isEqualTo("-12.5 ! 3 a bad-value");
    }

    @Test
    void aNumberOfFiveDigitsIsNoDayWhereAnotherAlternativeTakesNumbers() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: v, oneOf: [{name: day, type: date}, {name: amount, type: decimal}]}]}",
                Book.xlsx()
                        .sheet("a")
                        .row("v")
                        .row(12500)
                        .row(new Book.Shown(45385, "yyyy-mm-dd"))
                        .bytes());

        assertThat(result.rows()).containsExactly("{'day':null,'amount':12500}", "{'day':'2024-04-03','amount':null}");
    }
}

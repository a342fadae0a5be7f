package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelimitedTokenizerTest {
    private static final String COMMAS = "cellSeparator: ','";
    private static final String TWO_COLUMNS = "parser: {columns: [{name: a}, {name: b}]}\n";

    static Stream<Arguments> dialects() {
        return Stream.of(
                Arguments.of(COMMAS, " \"a,b\"\t, \"c\" ", "[[a,b, c]]"),
                Arguments.of(COMMAS, "=\"007\",=\"a\"&\"b\"\n=\"x\ny\"", "[[007, =\"a\"&\"b\"], [=\"x], [y\"]]"),
                Arguments.of(COMMAS, "3\" pipe,5\"", "[[3\" pipe, 5\"]]"),
                Arguments.of(COMMAS, "1,\"a\"b\n2,c", "[[OPEN_QUOTE], [2, c]]"),
                Arguments.of(COMMAS, "\"a\nb\",\"open\n2,c", "[[OPEN_QUOTE], [2, c]]"),
                Arguments.of(COMMAS, "1\"a,b\",\"c\"\n2", "[[LOST_SEPARATOR], [2]]"),
                Arguments.of(COMMAS + ", quote: none", "\"a,b\"", "[[\"a, b\"]]"),
                Arguments.of(COMMAS + ", quote: «", "«a,««b«,c", "[[a,«b, c]]"),
                Arguments.of(COMMAS + ", escape: '\\'", "a\\,b,\"c\\\"\\\\\",C:\\temp", "[[a,b, c\"\\, C:\\temp]]"),
                Arguments.of(COMMAS + ", escape: '\"'", "\"a\"\"\",b", "[[a\", b]]"),
                Arguments.of(COMMAS + ", comment: //", "//\"a\n/b,//c", "[[COMMENT], [/b, //c]]"),
                Arguments.of(
                        COMMAS + ", tableSeparator: '--'",
                        "--,,\n--a\n--",
                        "[[TABLE_SEPARATOR], [--a], [TABLE_SEPARATOR]]"),
                Arguments.of("cellSeparator: \"\\t\"", "\"a\"\t\t \"b\"", "[[a, , b]]"),
                Arguments.of("cellSeparator: '|', recordSeparator: \"|\\n\"", "a|b\nc|\nd|e|\n", "[[a, b\nc], [d, e]]"),
                Arguments.of("cellSeparator: '~~', recordSeparator: '~'", "a~~b~c", "[[a, b], [c]]"),
                Arguments.of("", "sep=^\r\na^b,c", "[[SEPARATOR_LINE], [a, b,c]]"));
    }

    @ParameterizedTest
    @MethodSource("dialects")
    void cutsCells(String options, String input, String expected) throws IOException {
        assertThat(Tokenized.rows(options, input)).hasToString(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "GB18030"})
    void readsBackWhateverAnRfc4180WriterWrites(String encoding) throws IOException {
        Random random = new Random(1);
        String[] pieces = {"a", "bcdefghijk", ",", "\"", "\n", "\r", " ", "ż", "日本", "😀", "=", "\t"};
        List<List<String>> rows = Stream.generate(() -> Stream.generate(
                                () -> random.ints(random.nextInt(6), 0, pieces.length)
                                        .mapToObj(piece -> pieces[piece])
                                        .collect(Collectors.joining()))
                        .limit(1 + random.nextInt(5))
                        .toList())
                .limit(3000)
                .toList();
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            text.append(row.stream()
                            .map(cell -> cell.matches("[^,\"\r\n]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                            .collect(Collectors.joining(",")))
                    .append(random.nextBoolean() ? "\n" : "\r\n");
        }

        assertThat(Tokenized.rows(
                        COMMAS + ", encoding: " + encoding, text.toString().getBytes(Charset.forName(encoding))))
                .isEqualTo(rows);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fc", "c0af", "eda080", "f4908080", "e282", "80"})
    void refusesBytesThatAreNotUtf8AtTheirLine(String hex) throws IOException {
        for (String after : List.of("", "\n3,c\n")) {
            ByteArrayOutputStream input = new ByteArrayOutputStream();
            input.write("a,b\n1,\"ż\nż\"\n2,".getBytes(UTF_8));
            input.write(HexFormat.of().parseHex(hex));
            input.write(after.getBytes(UTF_8));

            Conversion result = Conversion.of(TWO_COLUMNS, input.toByteArray());

            assertThat(result.errors()).containsExactly("4 bad-encoding");
            assertThat(result.counts()).containsExactly(0L, 0L, 2L);
        }
    }

    @Test
    void refusesAByteThatTheDeclaredEncodingLacks() {
        Conversion result = Conversion.of(
                TWO_COLUMNS + "tokenizer: {encoding: windows-1252}",
                new byte[] {'a', ',', 'b', '\n', '1', ',', (byte) 0x81});

        assertThat(result.errors()).containsExactly("2 bad-encoding");
    }

    @Test
    void aStrayQuoteCostsOneRowEvenIfTheRestIsLongerThanARecordMayBe() {
        Conversion result = Conversion.of(
                TWO_COLUMNS + "limits: {recordSize: 1 KiB}",
                "a,b\n1,\"open\n" + "2,plain\n".repeat(20_000) + "3,\"x\"\n");

        assertThat(result.errors()).containsExactly("2 bad-quote");
        assertThat(result.counts()).containsExactly(20_001L, 1L, 1L);
    }

    @Test
    void aQuotedCellPastTheLimitIsNeverShreddedIntoRows() {
        Conversion result = Conversion.of(
                TWO_COLUMNS + "limits: {recordSize: 1 KiB}",
                "a,b\n1,\"open\n" + "2,plain\n".repeat(20_000) + "end\"\n");

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.errors()).contains("2 too-large");
    }

    @Test
    void aLineBreakAfterTheRecordSeparatorChangesNothing() {
        Conversion result = Conversion.of(
                TWO_COLUMNS + "tokenizer: {recordSeparator: '~', comment: '#'}",
                "a,b~\r\n\"1\",\u00A0\"2\"~\r\n#c,d~\r\n3~\r\n");

        assertThat(result.rows()).containsExactly("{'a':'1','b':'2'}");
        assertThat(result.errors()).containsExactly("4 row-too-short");
    }

    @Test
    void refusesTooManyColumnsAndNamesTheKey() {
        Conversion result = Conversion.of(TWO_COLUMNS, "a,b\n" + ",".repeat(1_000_000));

        assertThat(result.errors()).containsExactly("2 too-large");
        assertThat(result.said()).contains("limits.columns");
    }

    @Test
    void rejectsKeepTheEncodingAndTheByteOrderMark() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: a, type: integer}, {name: b}]}",
                "\uFEFFŁódź\r\na\tb\r\n1\tx\r\nż\t\"y\r\nz\"\r\n".getBytes(StandardCharsets.UTF_16LE));

        assertThat(result.files().get("rejects.csv"))
                .isEqualTo("\uFEFFŁódź\r\na\tb\r\nż\t\"y\r\nz\"\r\n".getBytes(StandardCharsets.UTF_16LE));
    }
}

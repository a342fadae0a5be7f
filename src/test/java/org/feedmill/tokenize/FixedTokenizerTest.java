package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.feedmill.testing.Folders;
import org.feedmill.tokenize.Tokenized.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedTokenizerTest {
    private static final String THREE = "recordLength: 3";
    private static final List<String> ENCODINGS =
            List.of("UTF-8", "UTF-16BE", "UTF-32LE", "GBK", "GB18030", "Shift_JIS", "EUC-KR", "IBM273", "windows-1250");

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("", "sep=;\r\n\"a,b\n\n c\r\u001a", "1[sep=;] 2[\"a,b] 3[] 4[ c]"),
                Arguments.of("", "a\u001ab\u001a", "1[a\u001ab]"),
                Arguments.of("comment: '#', tableSeparator: '--'", "#a\n--  \nb", "1[COMMENT] 2[TABLE_SEPARATOR] 3[b]"),
                Arguments.of("recordSeparator: '~'", "a\nb~\r\nc~d", "1[a\nb] 3[c] 3[d]"),
                Arguments.of("recordSeparator: {pattern: '/\\z|;'}", "a/;b/\u001a", "1[a/] 1[b]"),
                Arguments.of(THREE, "abcdefg", "1[abc] 2[def] 3[g]"),
                Arguments.of(THREE, "abcdefg\r\n\u001a", "1[abc] 2[def] 3[g]"),
                Arguments.of(THREE, "abcżół\u001a", "1[abc] 2[żół]"),
                Arguments.of(THREE, "abc\r\nd\n\nefghij\rk", "1[abc] 2[d] 3[] 4[efg] 5[hij] 6[k]"),
                Arguments.of(THREE, "abcd\nefg", "1[abc] 1 row-too-long"),
                Arguments.of(THREE, "abc\ndefg", "1[abc] 2[def] 2 row-too-long"),
                Arguments.of(THREE + ", recordSeparator: '~'", "a\nb\ncd~e~", "1[a\nb] 2[\ncd] 3[e]"),
                Arguments.of(THREE + ", unit: bytes", "ażabż", "1[aż] 2 bad-encoding"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void cutsRecords(String options, String input, String expected) throws IOException {
        assertThat(Tokenized.of("type: fixed, " + options, input)).hasToString(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"IBM037", "IBM500", "IBM1047", "IBM273", "IBM290"})
    void bothNewLinesOfEbcdicEndARecord(String encoding) throws IOException {
        assertThat(Tokenized.rows(
                        "type: fixed, encoding: " + encoding, HexFormat.of().parseHex("f115f225f30d25f4")))
                .hasToString("[[1], [2], [3], [4]]");
    }

    @Test
    void aByteOrderMarkSettlesHowBytesAreCounted() throws IOException {
        Tokenizer tokenizer = Tokenized.tokenizer("type: fixed, encoding: GBK, unit: bytes, recordLength: 4", "");

        assertThat(Tokenized.of(tokenizer, "\uFEFFa北😀".getBytes(UTF_16LE)).rows())
                .extracting(Row::positions)
                .containsExactly("a_北_", "😀___");
    }

    @Test
    void bytesThatDoNotDecodeAreBlamedOnTheirRecord() throws IOException {
        Tokenizer tokenizer = Tokenized.tokenizer("type: fixed, recordLength: 2", "");

        assertThat(Tokenized.of(tokenizer, new byte[] {'a', 'b', 'c', 'd', -1}))
                .hasToString("1[ab] 2[cd] 3 bad-encoding");
    }

    @Test
    void aRowAddedByHandIsMeasuredInTheTemplatesUnit() throws IOException {
        RawBatch batch = new RawBatch(1, 1, 1);
        Tokenized.tokenizer("type: fixed, encoding: GBK, unit: bytes", "").applyUnit(batch);
        batch.add(7, "北a", List.of("北a"));

        assertThat(Tokenized.row(batch, 0, true)).isEqualTo(new Row(7, RowKind.CELLS, List.of("北a"), "北a\n", 0, "北_a"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            type: fixed, continuation: x                                 | a key of the delimited tokenizer
            recordLength: 3                                              | set type: fixed
            type: fixed, recordLenght: 3                                 | recordLength
            type: fixed, unit: bytes, encoding: ISO-2022-JP              | cannot be counted
            type: fixed, unit: bytes, encoding: IBM930                   | cannot be counted
            type: fixed, unit: bytes, encoding: x-JISAutoDetect          | cannot be counted
            type: fixed, recordLength: 3, recordSeparator: {pattern: x}  | Remove one
            """)
    void refusesAtLoad(String options, String message) {
        assertThatThrownBy(() -> Tokenized.tokenizer(options, "")).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "nacha, ppd-debit-fixedLength.ach, 94, 5",
        "nacha, iat-debit.ach, 94, 20",
        "cnab, cnab400-bradesco.ret, 400, 8"
    })
    void readsRealFiles(String folder, String name, int length, int records) throws IOException {
        byte[] file = Files.readAllBytes(Folders.corpus("feeds/" + folder).resolve(name));

        assertThat(Tokenized.rows("type: fixed, encoding: ISO-8859-1, recordLength: " + length, file))
                .hasSize(records)
                .allSatisfy(cells -> assertThat(cells.get(0)).hasSize(length));
    }

    @Test
    void rejectsOfAFileWithNoLineBreaksHaveNone() throws IOException {
        Tokenizer tokenizer = Tokenized.tokenizer("type: fixed, " + THREE, "");

        assertThat(Tokenized.rejects(tokenizer, "abcdefg".getBytes(UTF_8), row -> row.line() != 2))
                .asString(UTF_8)
                .isEqualTo("abcg");
    }

    @Property(tries = 150, seed = "1")
    void readsBackTheRecordsAndAnyChoiceOfRejects(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Charset charset = Charset.forName(ENCODINGS.get(random.nextInt(ENCODINGS.size())));
        boolean bytes = random.nextBoolean();
        int length = 4 * (1 + random.nextInt(8));
        List<String> letters = Stream.of("a", "b", " ", "\"", ",", "ä", "日", "ｱ", "😀")
                .filter(letter -> charset.newEncoder().canEncode(letter))
                .toList();
        StringBuilder text = new StringBuilder();
        List<String> expected = new ArrayList<>();
        boolean atLineStart = true;
        for (int records = random.nextInt(30); records > 0; records--) {
            boolean isShort = atLineStart && random.nextInt(4) == 0;
            StringBuilder positions = new StringBuilder();
            for (int room = isShort ? length - 4 : length; room > 0; ) {
                String letter = letters.get(random.nextInt(letters.size()));
                int width = bytes ? letter.getBytes(charset).length : 1;
                if (width <= room) {
                    text.append(letter);
                    positions.append(letter).append("_".repeat(width - 1));
                    room -= width;
                }
            }
            expected.add(positions.toString());
            atLineStart = isShort || random.nextBoolean();
            text.append(!atLineStart ? "" : random.nextBoolean() ? "\n" : "\r\n");
        }
        Tokenizer tokenizer = Tokenized.tokenizer(
                "type: fixed, encoding: %s, unit: %s, recordLength: %d"
                        .formatted(charset, bytes ? "bytes" : "characters", length),
                "");
        byte[] input = text.toString().getBytes(charset);

        assertThat(Tokenized.of(tokenizer, input).rows())
                .extracting(Row::positions)
                .isEqualTo(expected);

        List<String> rejected = new ArrayList<>();
        byte[] rejects = Tokenized.rejects(
                tokenizer, input, row -> random.nextBoolean() && rejected.add(expected.get((int) row.line() - 1)));
        assertThat(Tokenized.of(tokenizer, rejects).rows())
                .extracting(Row::positions)
                .isEqualTo(rejected);
    }
}

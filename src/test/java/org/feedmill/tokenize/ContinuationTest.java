package org.feedmill.tokenize;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.feedmill.testing.Folders;
import org.feedmill.tokenize.Tokenized.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContinuationTest {
    private static final String EIGHTS = options("^88,");
    private static final String[] CELLS = {"", "a", "żółć 😀", "88", "b,c", "say \"d\"", "e\n88,f"};

    private static String options(String pattern) {
        return "cellSeparator: ',', comment: '#', tableSeparator: '--', continuation: '" + pattern + "'";
    }

    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("^88,", "a\n88,,b\n88,\nc", "1[a, , b, ] 4[c]"),
                Arguments.of("^88", "a\n88,,b\n88\n889", "1[a, , b, 9]"),
                Arguments.of("^,,", "a\n,,b\n,,\n,c", "1[a, b, ] 4[, c]"),
                Arguments.of("ż", "a\nżb,c\ndż", "1[a, b, c] 3[dż]"),
                Arguments.of("\"88", "a\n\"88\",b\n\"88c\"\"\"", "1[a, b, c\"]"),
                Arguments.of("^88,", "#\n88,a\n88,b\n--\n88,c", "1[COMMENT] 2[88, a, b] 4[TABLE_SEPARATOR] 5[88, c]"),
                Arguments.of("^88,", "a\n\n#\n,,\n88,b\n\nc", "1[a, b] 2[COMMENT] 3[COMMENT] 4[COMMENT] 6[] 7[c]"),
                Arguments.of("^88,", "a\n88,\"b\n88,c\nd", "1[OPEN_QUOTE] 4[d]"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void joinsRecords(String pattern, String input, String expected) throws IOException {
        assertThat(Tokenized.of(options(pattern), input)).hasToString(expected);
    }

    @Test
    void aDamagedRowKeepsTheCellsBeforeTheDamage() throws IOException {
        assertThat(Tokenized.of(EIGHTS, "a\n88,\"b\"\"\",\"c\"x\n88,d\n1\"e,f\",\"g\"\n88,h")
                        .rows())
                .extracting(row -> row.kind() + " " + row.cells())
                .containsExactly("OPEN_QUOTE [a, b\"]", "LOST_SEPARATOR [1\"e, f\", g, h]");
    }

    @Test
    void theLimitsHoldForTheJoinedRowButNotForItsNeighbours() throws IOException {
        String wide = "x".repeat(90) + "\n";

        assertThat(Tokenized.of(EIGHTS, "recordSize: 100", wide + wide + "x" + wide.repeat(2))
                        .refusal())
                .isEmpty();
        assertThat(Tokenized.of(EIGHTS, "recordSize: 100", "a\n" + "x".repeat(500)))
                .hasToString("1[a] 2 too-large");
        assertThat(Tokenized.of(EIGHTS, "recordSize: 100", "a\n" + wide + "88," + wide))
                .hasToString("1[a] 2 too-large");
        assertThat(Tokenized.of(EIGHTS, "columns: 3", "a\n88,b,c\nd,e\n88,f,g")).hasToString("1[a, b, c] 3 too-large");
        assertThat(Tokenized.of(options("x+x+y"), "patternSteps: 100", "a\n" + wide))
                .hasToString("2 too-large");
    }

    @Test
    void aRecordMayHaveVeryManyContinuations() throws IOException {
        assertThat(Tokenized.of(EIGHTS, "a\n" + "88,\"b\"\"\"\n".repeat(90_000)).rows())
                .extracting(Row::continuations)
                .containsExactly(90_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample2.txt", "sample3.txt"})
    void countsTheRecordsThatABai2TrailerStates(String name) throws IOException {
        List<Row> rows = Tokenized.of(
                        EIGHTS + ", quote: none, recordSeparator: {pattern: '/\\s*(?=\\d\\d,|\\z)'}",
                        Files.readString(Folders.corpus("feeds/bai2").resolve(name)))
                .rows();

        assertThat(rows.stream().mapToInt(row -> 1 + row.continuations()).sum())
                .hasToString(rows.getLast().cells().get(3));
    }

    @Property(tries = 200, seed = "1")
    void readsBackRowsThatWereWrittenInPieces(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        boolean byPattern = random.nextBoolean();
        String lineEnd = byPattern ? "/\n" : "\r\n";
        StringBuilder text = new StringBuilder();
        List<Row> expected = new ArrayList<>();
        for (int rows = random.nextInt(12); rows > 0; rows--) {
            int start = text.length();
            long line = nextLine(text);
            int continuations = random.nextInt(4);
            List<String> cells = new ArrayList<>(List.of("16"));
            List<Row> enclosed = new ArrayList<>();
            for (int piece = 0; piece <= continuations; piece++) {
                while (piece > 0 && random.nextInt(4) == 0) {
                    enclosed.add(new Row(nextLine(text), RowKind.COMMENT, List.of(), "", 0, ""));
                    text.append(random.nextBoolean() ? "#\"" : "").append(lineEnd);
                }
                List<String> more = random.ints(1 + random.nextInt(4), 0, CELLS.length)
                        .mapToObj(cell -> CELLS[cell])
                        .toList();
                cells.addAll(more);
                text.append(more.stream()
                        .map(cell -> cell.matches("[^,\"]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",", piece == 0 ? "16," : "88,", lineEnd)));
            }
            expected.add(new Row(line, RowKind.CELLS, cells, text.substring(start), continuations, ""));
            expected.addAll(enclosed);
        }

        assertThat(Tokenized.of(EIGHTS + (byPattern ? ", recordSeparator: {pattern: '/\\s*'}" : ""), text.toString())
                        .rows())
                .isEqualTo(expected);
    }

    private static long nextLine(CharSequence text) {
        return 1 + text.chars().filter(c -> c == '\n').count();
    }
}

package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SeparatorPatternTest {
    private static final List<String> PATTERNS = List.of(
            "/\\s*(?=\\d\\d,|\\z)",
            "\\r?\\n(?=:)",
            "\\R",
            "/$",
            "(?m)/$\\s*",
            "(?<=ż)/+",
            "[ż😀]+",
            ",\\n",
            "/(?!.*:)",
            "\\b:");
    private static final String[] PIECES = {"a", "bcdefghijk", "/", "/", "\n", "\r\n", " ", "12,", ",", ":", "ż", "😀"};

    private static String delimited(String pattern) {
        return "cellSeparator: ',', recordSeparator: {pattern: '" + pattern + "'}";
    }

    @Property(tries = 400, seed = "1")
    void cutsWhereASearchOfTheWholeTextDoes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String pattern = PATTERNS.get(random.nextInt(PATTERNS.size()));
        String text = random.ints(random.nextInt(random.nextInt(10) == 0 ? 2000 : 80), 0, PIECES.length)
                .mapToObj(piece -> PIECES[piece])
                .collect(Collectors.joining());
        List<String> raw = new ArrayList<>();
        List<List<String>> cells = new ArrayList<>();
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        for (int start = 0; start < text.length(); ) {
            boolean found = matcher.find();
            int next = found ? matcher.end() : text.length();
            raw.add(text.substring(start, next));
            cells.add(List.of(
                    text.substring(start, found ? matcher.start() : next).split(",", -1)));
            start = next;
        }

        Tokenized result = Tokenized.of(delimited(pattern), text);
        assertThat(result.rows()).extracting(Tokenized.Row::cells).isEqualTo(cells);
        assertThat(result.rows()).extracting(Tokenized.Row::raw).isEqualTo(raw);
        assertThat(Tokenized.of("type: fixed, recordSeparator: {pattern: '" + pattern + "'}", text)
                        .rows())
                .extracting(Tokenized.Row::raw)
                .isEqualTo(raw);
    }

    @Test
    void quotesHideSeparatorsAndLinesAreThePhysicalOnes() throws IOException {
        assertThat(Tokenized.of(delimited("/\\s*"), "\"a/\nb\",c/\r\n\nd/e/ \n"))
                .hasToString("1[a/\nb, c] 4[d] 4[e]");
    }

    @Test
    void aStrayQuoteCostsOneRecordEvenIfTheRestIsLongerThanARecordMayBe() throws IOException {
        Tokenized result = Tokenized.of(delimited("/+"), "recordSize: 100", "\"a/" + "b/".repeat(500));

        assertThat(result.refusal()).isEmpty();
        assertThat(result.rows()).hasSize(501);
    }

    @Test
    void anEmptyMatchIsRefused() throws IOException {
        assertThatThrownBy(() -> Tokenized.tokenizer(delimited("\\s*"), "")).hasMessageContaining("matches empty text");
        assertThat(Tokenized.of(delimited("\\n|(?=:)"), "a\nb:c")).hasToString("1[a] 2 ambiguous-separator");
    }

    @Test
    void backtrackingIsBounded() throws IOException {
        assertThat(Tokenized.of(delimited("\\n|x+x+y"), "patternSteps: 10000", "a\n" + "x".repeat(500) + "\n"))
                .hasToString("1[a] 2 too-large");
    }

    @Test
    void aRecordThatNeverEndsIsRefused() throws IOException {
        assertThat(Tokenized.of(delimited("\\n+"), "recordSize: 1 KiB", "a\n" + "x".repeat(300_000)))
                .hasToString("1[a] 2 too-large");
    }

    @Test
    void rejectsPartTheirBlocksWithTheFilesOwnSeparator() throws IOException {
        Tokenizer tokenizer = Tokenized.tokenizer(delimited("/\\s*") + ", tableSeparator: '-'", "");

        assertThat(Tokenized.rejects(tokenizer, "a/ -/b".getBytes(UTF_8), row -> true))
                .asString(UTF_8)
                .isEqualTo("a/ -/ b");
    }
}

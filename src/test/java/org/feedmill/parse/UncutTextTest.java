package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells and records that the tokenizer was not told how to cut. */
class UncutTextTest {
    private static final String FIXED = """
            tokenizer: {type: fixed%s}
            parser: {columns: [{name: id, at: 1-3, type: integer}, %s]}
            """;
    private static final String NAME = "{name: name, at: 4-8}";
    private static final String LONE_CELLS = "a / ".repeat(1200);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "parser: {header: false, columns: [{name: id}, {name: tags, repeat: rest}]}",
                "parser: {header: false, shortRows: pad, columns: [{name: id}, {name: note}]}"
            })
    void aSeparatorThatFirstComesAfterTheSampleMustBeDeclared(String template) {
        assertThat(Brief.of(template, LONE_CELLS + "x;y")).isEqualTo("refused ! 1201 ambiguous-separator");
        assertThat(Brief.of(template, LONE_CELLS + "\"x;y\"")).contains(" / x;y,");
        assertThat(Brief.of("tokenizer: {cellSeparator: ';'}\n" + template, LONE_CELLS + "x;y"))
                .containsPattern(" / x,\\[?y]?$");
    }

    @Test
    void aSingleColumnTakesItsWholeLine() {
        assertThat(Brief.of("parser: {header: false, columns: [{name: id}]}", LONE_CELLS + "x;y"))
                .endsWith(" / x;y");
    }

    @Test
    void recordsWithNoLineBreaksNeedTheirLength() {
        String records = "001alpha002beta ";
        assertThat(fixed("", NAME, records)).isEqualTo("1 row-too-long");
        assertThat(fixed("", NAME, records.repeat(5) + "\r\n")).isEqualTo("1 row-too-long");
        assertThat(fixed(", recordLength: 8", NAME, records)).isEqualTo("1,alpha / 2,beta");
        assertThat(fixed(", recordLength: 16", NAME, records)).isEqualTo("1,alpha");
    }

    @ParameterizedTest
    @ValueSource(strings = {"001alpha filler", "001alpha                ", "001alpha and a long unread end\n"})
    void aLoneRecordMayHaveAnUnreadEnd(String file) {
        assertThat(fixed("", NAME, file)).isEqualTo("1,alpha");
    }

    @Test
    void severalLinesMayHaveAnyUnreadEnd() {
        String end = "x".repeat(100);
        assertThat(fixed("", NAME, "001alpha" + end + "\n002beta " + end)).isEqualTo("1,alpha / 2,beta");
    }

    @Test
    void flowsAndListsCountAsColumns() {
        String line = "001Kbbbbccccdddd";
        assertThat(fixed("", "{name: k, at: 4, flows: {K: [{name: v, at: 13-16}]}}", line))
                .isEqualTo("1,K,dddd");
        assertThat(fixed("", "{name: v, at: 5-8, repeat: 3}", line)).isEqualTo("1,[bbbb,cccc,dddd]");
        assertThat(fixed("", "{name: v, at: 5-8, repeat: rest}", line)).isEqualTo("1,[bbbb,cccc,dddd]");
    }

    private static String fixed(String options, String column, String file) {
        Conversion result = Conversion.of(FIXED.formatted(options, column), file);
        return String.join(" / ", result.exit() == 0 ? Brief.values(result.text("rows.ndjson")) : result.errors());
    }
}

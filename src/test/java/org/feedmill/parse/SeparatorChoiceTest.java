package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** With no header, where a row of one cell is sound and so fits any separator. */
class SeparatorChoiceTest {
    private static final String NAME_AND_REST =
            "parser: {header: false, columns: [{name: k}, {name: r, repeat: rest}]}";

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "|"})
    void aKindOfOneCellDoesNotHideTheSeparatorOfTheOthers(String separator) {
        Conversion result = Conversion.of("""
                parser:
                  records:
                    - {name: size, occurs: 1, columns: [{name: n, type: integer}]}
                    - {name: point, columns: [{name: x}, {name: y}, {name: z}]}
                """, "2\n1_2_3\n4_5_6\n".replace("_", separator));

        assertThat(result.values("point")).containsExactly("1,2,3", "4,5,6");
    }

    @Test
    void twoSeparatorsUnderWhichEveryRowIsSoundRefuseTheFile() {
        assertThat(Conversion.of(NAME_AND_REST, "Smith, J;a\nDoe, K;b;c\nLee, M\n")
                        .errors())
                .containsExactly("1 ambiguous-separator");
    }

    @Test
    void aSeparatorInTheTextOfAFewRowsIsNoRival() {
        assertThat(Conversion.of(NAME_AND_REST, "a,b\nc,d;e\nf,g\n").rows()).contains("{'k':'c','r':['d;e']}");
    }

    @Test
    void aLoneDecimalCommaIsNoSeparator() {
        assertThat(Conversion.of(
                                "parser: {header: false, columns: [{name: r, type: decimal, repeat: rest}]}",
                                "1,5;2,5\n4,5\n")
                        .rows())
                .containsExactly("{'r':[1.5,2.5]}", "{'r':[4.5]}");
    }

    @Test
    void commasInNotesDoNotOutvoteAMarkedRecord() {
        Conversion result = Conversion.of("""
                parser:
                  records:
                    - {name: h, columns: [{is: H}, {name: a}, {name: b}]}
                    - {name: note, columns: [{name: text}]}
                """, "H;1;2\nDear Ann,\nHi Bob,\nSo, long\n");

        assertThat(result.values("h")).containsExactly("1,2");
        assertThat(result.values("note")).containsExactly("Dear Ann,", "Hi Bob,", "So, long");
    }

    @Test
    void aRowOfOneCellLendsNoSoundnessToAWrongSeparator() {
        assertThat(Conversion.of(
                                "parser: {header: false, columns: [{name: who}, {name: n, type: decimal, repeat: rest}]}",
                                "ann;1,5;2,5\nbob;3,5\ncy\n")
                        .rows())
                .contains("{'who':'bob','n':[3.5]}");
    }
}

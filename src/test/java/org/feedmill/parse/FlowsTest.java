package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowsTest {
    private static final String NESTED = """
            parser:
              header: false
              shortRows: %s
              columns:
                - name: op
                  flows:
                    PAY:
                      - name: by
                        flows:
                          CARD: [{name: ref, unique: true}]
                          BANK: [{}, {name: ref, unique: true}, {name: fee, type: integer, required: true}]
                    NOTE: [{name: text}]
                    "": []
                - {name: sum, type: integer}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PAY;BANK;x;r;1;5 / PAY;CARD;c;6 / NOTE;t;7 / ;8 | PAY,BANK,r,1,null,5 / PAY,CARD,c,null,null,6 / NOTE,null,null,null,t,7 / null,null,null,null,null,8
            NOTE;t;7;;; / NOTE;t;              | NOTE,null,null,null,t,7 / NOTE,null,null,null,t,null
            NOTE;t;7 / NOTE;t / NOTE;t;7;;x    | NOTE,null,null,null,t,7 ! 2 row-too-short ! 3 row-too-long
            NOTE;t;7 / PAY;CASH;x / PAY;;1     | NOTE,null,null,null,t,7 ! 2 by unknown-flow ! 3 by unknown-flow
            NOTE;t;7 / PAY;BANK;x;r;;x         | NOTE,null,null,null,t,7 ! 2 fee missing-value ! 2 sum bad-value
            PAY;CARD;c;1 / PAY;BANK;x;c;1;2    | PAY,CARD,c,null,null,1 ! 2 ref check-failed
            PAY;CARD;c;1;x / PAY;CARD;c;2      | PAY,CARD,c,null,null,2 ! 1 row-too-long
            """)
    void flowsNestAndLaterColumnsFollowEachOfThem(String lines, String expected) {
        assertThat(Brief.of(NESTED.formatted("reject"), lines)).isEqualTo(expected);
    }

    @Test
    void paddingCompletesAShortFlowWithNulls() {
        assertThat(Brief.of(NESTED.formatted("pad"), "NOTE;t;1 / NOTE / PAY;BANK;x"))
                .isEqualTo("NOTE,null,null,null,t,1 / NOTE,null,null,null,null,null ! 3 fee missing-value");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {",", ";", "|", "'\t'"},
            ignoreLeadingAndTrailingWhitespace = false)
    void theSeparatorIsFoundThoughRowsDifferInWidth(String separator) {
        assertThat(Brief.of(NESTED.formatted("reject"), "PAY;CARD;c;6 / NOTE;\"a,b|c\";7".replace(";", separator)))
                .isEqualTo("PAY,CARD,c,null,null,6 / NOTE,null,null,null,a,b|c,7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            op,p,q,sum / A,1,2,3 / B,4,,5      | A,1,2,null,3 / B,null,null,4,5
            sum,op,p,q / 3,A,1,2 / 5,B,4,      | A,1,2,null,3 / B,null,null,4,5
            op,p,q,sum / A,1,2,3 / B,4,lost,5  | A,1,2,null,3 ! 3 row-too-long
            op,p,q,sum / A,1,2,3 / B,4,5       | A,1,2,null,3 ! 3 row-too-short
            op,p,sum / B,4,5 / A,1,2           | B,null,null,4,5 ! 3 row-too-short
            """)
    void underAHeaderAFlowTakesTheCellsAfterItsHeading(String lines, String expected) {
        String template =
                "parser: {columns: [{name: op, flows: {A: [{name: x}, {name: y}], B: [{name: z}]}}, {name: sum}]}";

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: op, type: integer, flows: {1: [{name: x}], 2: []}}                     | 01;a / 2;  | 1,a / 2,null
            {name: op, type: enum, values: {in: [przych]}, flows: {in: [{name: x}]}}      | PRZYCH;a   | in,a
            {name: op, default: A, flows: {A: [{name: x}]}}                               | ;a         | A,a
            {name: op, flows: {A: [{name: x, at: 4}, {name: y}]}}                         | A;;;a;b    | A,a,b
            {name: op, flows: {A: [{name: x}, {repeat: rest}]}}                           | A;a;b;c    | A,a
            {name: op, flows: {A: [{name: x, repeat: 2}], B: []}}, {name: y}              | A;a;b;c / B;d | A,[a,b],c / B,null,d
            {name: op, flows: {A: [{name: x, default: z}], B: []}}                        | A; / B;    | A,z / B,null
            {name: op, flows: {A: [{name: x, type: integer, equals: 1}], B: []}}          | A;1 / B;   | A,1 / B,null
            """)
    void aFlowIsPickedByItsTypedValueAndHoldsAnyKindOfColumn(String columns, String lines, String expected) {
        assertThat(Brief.of("parser: {header: false, columns: [" + columns + "]}", lines))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A012xy / B34   z  | A,12,xy,null,null / B,null,null,34,z
            A012 / A01 / C012 | A,12,null,null,null ! 2 row-too-short ! 3 op unknown-flow
            """)
    void fixedWidthFlowsLayOutTheSamePositionsInTheirOwnWays(String lines, String expected) {
        String template = """
                tokenizer: {type: fixed}
                parser:
                  columns:
                    - name: op
                      at: 1
                      flows:
                        A: [{name: n, at: 2-4, type: integer}, {name: t, at: 5-6}]
                        B: [{name: m, at: 2-3, type: integer}]
                    - {name: last, at: 7}
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }
}

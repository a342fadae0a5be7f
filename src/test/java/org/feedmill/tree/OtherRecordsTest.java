package org.feedmill.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What rules read of other records, by name and through aggregates. */
class OtherRecordsTest {
    private static final String TEMPLATE = """
            parser:
              records:
                - {name: head, occurs: 0..1, columns: [{is: H}, {name: sender}]}
                - name: batch
                  columns: [{is: B}, {name: company}]
                  records:
                    - {name: rate, occurs: 0..1, columns: [{is: R}, {name: factor, type: integer}]}
                    - name: entry
                      columns: [{is: E}, {name: cur}, {name: amount, type: decimal, max: 50}, {name: tags, repeat: rest}]
                      records: [{name: memo, occurs: 0..1, columns: [{is: M}, {name: text, maxLength: 3}]}]
            converter: [{dataset: out, from: %s, model: [{name: x}], rules: [{set: x, expr: "%s"}]}]
            errors: {maxRejected: 9}
            """;
    private static final String FILE =
            "H,me / B,a / R,2 / E,EUR,1,p,q / M,one / E,USD,, / E,EUR,3,r / M,two / B,b / B,c / E,USD,4";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            join('.', head.sender, batch.company, index, line)  | me.a.1.4 / me.a.2.6 / me.a.3.7 / me.c.1.11
            amount * rate.factor                                | 2 / null / 6 / null
            memo.text                                           | one / null / two / null
            memo.line                                           | 5 / null / 8 / null
            count(memo) + count(tags)                           | 3 / 0 / 2 / 0
            join('+', tags)                                     | p+q / null / r / null
            amount / sum(entry.amount)                          | 0.25 / null / 0.75 / 1
            count(batch)                                        | 3 / 3 / 3 / 3
            count()                                             | 7 / 7 / 7 / 2
            sum(entry.amount where entry.cur = cur)             | 4 / 0 / 4 / 4
            sum(entry.amount where entry.index <= index)        | 1 / 1 / 4 / 4
            count(entry where entry.cur != cur)                 | 1 / 2 / 1 / 0
            first(entry.amount where entry.index = index + 2)   | 3 / null / null / null
            count(entry where entry.cur = cur and entry.amount > amount) | 1 / 0 / 0 / 0
            count(entry where entry.cur = cur or entry.amount = null) | 3 / 1 / 3 / 1
            """)
    void anEntryReadsItsAncestorsItsChildrenAndItsBatchsTotals(String expression, String expected) {
        assertThat(Brief.of(TEMPLATE.formatted("entry", expression), FILE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            count(entry)                                        | 3 / 0 / 1
            count(entry.amount)                                 | 2 / 0 / 1
            sum(entry.amount)                                   | 4 / 0 / 4
            min(entry.amount)                                   | 1 / null / 4
            max(entry.cur)                                      | USD / null / USD
            first(entry.amount where entry.cur = 'USD')         | null / null / 4
            first(entry.amount where entry.index > 1)           | 3 / null / null
            join(' ', memo.text)                                | one two / null / null
            join(' ', entry.cur where entry.amount > 1)         | EUR / null / USD
            join('', entry.tags)                                | pqr / null / null
            count(tags where tags != 'q')                       | 2 / 0 / 0
            sum(entry.amount * rate.factor)                     | 8 / 0 / 0
            sum(entry.amount where memo.text = 'two')           | 3 / 0 / 0
            sum(minutes(entry.amount))                          | PT4M / PT0S / PT4M
            sum(entry.amount where count(entry.tags) > 1)       | 1 / 0 / 0
            count(entry where entry.amount = max(entry.amount)) | 1 / 0 / 1
            rate.factor                                         | 2 / null / null
            """)
    void aBatchReadsTheRecordsThatFollowIt(String expression, String expected) {
        assertThat(Brief.of(TEMPLATE.formatted("batch", expression), FILE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            sum(entry.amount)                                   | 8
            count(entry where batch.company = 'a')              | 3
            join(',', batch.company)                            | a,b,c
            count()                                             | 11
            """)
    void aHeaderReadsTheWholeFile(String expression, String expected) {
        assertThat(Brief.of(TEMPLATE.formatted("head", expression), FILE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            batch | sum(entry.amount) | B,a / E,EUR,1 / E,EUR,60        | 61 ! 3 amount check-failed
            batch | count(entry)      | B,a / E,EUR,1 / E,EUR,x         | 2 ! 3 amount bad-value
            batch | sum(entry.amount) | B,a / E,EUR,x / B,b / E,EUR,1   | 1 ! 1 x bad-value ! 2 parent-rejected ! 2 amount bad-value
            entry | rate.factor       | B,a / R,x / E,EUR,1 / B,b / E,EUR,1 | null ! 2 factor bad-value ! 3 x bad-value
            entry | memo.text         | B,a / E,EUR,1 / M,a,b / E,EUR,2 | null ! 2 x bad-value ! 3 parent-rejected ! 3 row-too-long
            entry | count(entry where entry.cur = cur) | B,a / E,EUR,1 / E / B,b / E,EUR,1 | 1 ! 2 x bad-value ! 3 row-too-short
            """)
    void aValueThatCannotBeReadRejectsTheRowsThatNeedIt(String from, String expression, String lines, String expected) {
        assertThat(Brief.of(TEMPLATE.formatted(from, expression), lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            n,t / 1,a / 3,b              | 1,a,0.25 / 3,b,0.75
            n,t / 1,a / 3,b / 4,Total    | 1,a,0.25 / 3,b,0.75
            n;t / 1,000;a / 3,0;b        | 1.000,a,0.25 / 3.0,b,0.75
            n;t / 1,000;a / 3000.0;b     | 1000,a,0.25 / 3000.0,b,0.75
            n;t / 1.000;a / 3000,0;b     | 1000,a,0.25 / 3000.0,b,0.75
            n;t / 1.000;a / 3.0;b        | 1.000,a,0.25 / 3.0,b,0.75
            n,t / 1,a / -1,b             | refused ! 2 share bad-value ! 3 share bad-value
            """)
    void aRowOfATableReadsItsShareOfTheFilesTotal(String lines, String expected) {
        String template = """
                parser: {columns: [{name: n, type: decimal}, {name: t}]}
                converter: [{dataset: rows, rules: [{set: share, expr: n / sum(rows.n)}]}]
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @Test
    void aRejectedChildsValueReachesNoDatasetThroughItsParent() {
        Conversion result =
                Brief.convert(TEMPLATE.formatted("entry", "memo.text"), "B,a / E,EUR,1 / M,too long / E,EUR,2 / M,ok");

        assertThat(result.errors()).contains("3 text check-failed");
        assertThat(result.rows("out")).contains("{'x':'ok'}").doesNotContain("{'x':'too long'}");
    }

    @Test
    void rulesThatReadOnlyARecordsOwnChildrenNeedOnePass() {
        Conversion result =
                Conversion.of(TEMPLATE.formatted("entry", "memo.text"), "B,a\n" + "E,EUR,1\nM,ok\n".repeat(50_001));

        assertThat(result.rows("out")).hasSize(50_001).containsOnly("{'x':'ok'}");
        assertThat(result.report().at("/timings/passes").asInt()).isEqualTo(1);
    }

    @Test
    void aRecordThatNoTotalReadsMayProveTheDecimalMarkOfALongFile() {
        String template = """
                parser:
                  records:
                    - {name: entry, columns: [{is: E}, {name: amount, type: decimal}]}
                    - {name: end, columns: [{is: Z}, {name: rate, type: decimal}]}
                converter: [{dataset: rows, from: entry, rules: [{set: total, expr: sum(entry.amount)}]}]
                """;

        Conversion result = Conversion.of(template, "E;1.234\n".repeat(20_000) + "Z;2.5\n");

        assertThat(result.rows()).hasSize(20_000).containsOnly("{'amount':1.234,'total':24680.000}");
    }
}

package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            find: 'Account: (\\d+)'             | Bank / Account: 007, EUR / n,m / 1,1 / 2,2 | 1,007 / 2,007
            find: 'Account: (\\d+)'             | n,m / 1,Account: 7             | refused ! v missing-value
            find: 'Account: (\\d+)'             | n,m                            | refused ! v missing-value
            find: 'No (.*)', optional: true     | n,m / 1,1                      | 1,null
            find: 'On (.*)', type: date         | On 31 Jan 2024 / n,m / 1,1     | 1,2024-01-31
            find: 'On (.*)', type: date         | On Monday / n,m / 1,1          | refused ! 1 v bad-value
            find: 'On (.*)', type: date         | On 03/04/2024 / n,m / 1,1      | refused ! 1 v ambiguous-date
            find: 'At (.*)', type: decimal      | At 1,234 / n;m / 2,5;1         | 2.5,1.234
            find: 'At (.*)', type: integer, max: 5 | At 6 / n,m / 1,1            | refused ! 1 v check-failed
            cell: B2                            | a,b / c,"d,e" / n,m / 1,1      | 1,d,e
            cell: B2                            | a,b / c, / n,m / 1,1           | refused ! v missing-value
            cell: B2                            | n,m / 1,1                      | refused ! v missing-value
            fileName: '^(..)'                   | n,m / 1,1                      | 1,in
            fileName: '_(\\d+)'                 | n,m / 1,1                      | refused ! v missing-value
            cell: B1, type: decimal, equals: sum(rows.n) | Sum,3 / n,m / 1,1 / 2,2 | 1,3 / 2,3
            cell: B1, type: decimal, equals: sum(n)      | Sum,4 / n,m / 1,1 / 2,2 | refused ! 1 v total-mismatch
            cell: B1, type: decimal, equals: sum(n)      | Sum,3 / n,m / 1,1 / 2,2 / 3,Total | 1,3 / 2,3
            cell: B1, type: integer, equals: count()     | Rows,2 / n,m / 1,1 /  / 2,2 | 1,2 / 2,2
            cell: B1, type: integer, equals: count(rows) | Rows,2 / n,m          | refused ! 1 v total-mismatch
            cell: B1, type: integer, equals: count(rows) | Rows,0 / n,m          | none
            cell: B1, type: integer, equals: count(rows) | Rows,2 / n,m / 1,1 / x,2 | refused ! 4 n bad-value ! too-many-rejected
            """)
    void aValueAboveTheDataIsTypedCheckedAndSeenByEveryRow(String value, String lines, String expected) {
        String template = """
                parser:
                  fileValues: [{name: v, %s}]
                  columns: [{name: m}, {name: n, type: decimal}]
                converter: [{dataset: rows, drop: [m], rules: [{set: v, from: file.v}]}]
                """;

        assertThat(Brief.of(template.formatted(value), lines)).isEqualTo(expected);
    }

    @Test
    void aFileValueCanPickRecordsAndCountAList() {
        String template = """
                parser:
                  header: '^--'
                  fileValues: [{name: width, find: 'Width (.)', type: integer}]
                  records:
                    - {name: wide, when: file.width > 1, columns: [{is: E}, {name: v, repeat: file.width}]}
                    - {name: narrow, columns: [{is: E}, {name: v}]}
                """;

        assertThat(Brief.of(template, "Width 2 / -- / E,a,b")).isEqualTo("[a,b] & none");
        assertThat(Brief.of(template, "Width 1 / -- / E,a")).isEqualTo("none & a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No 1, / a,b / x,y / No 1, / a,b / z,w    | x,y,1 / No 1,null,1 / z,w,1
            No 1, / a,b / x,y / a,b / z,w            | x,y,1 / z,w,1
            No 1, / a,b / x,y / No 2, / a,b / z,w    | refused ! 4 no bad-value
            No 1, / a,b / x,y / # No 2 / z,w         | refused ! 4 no bad-value
            No 1, / a,b / x,y / # No 2               | x,y,1
            """)
    void laterRowsDoNotGetTheValueOfAnEarlierPart(String lines, String expected) {
        String template = """
                tokenizer: {comment: '#'}
                parser: {fileValues: [{name: no, find: 'No (\\d)'}], columns: [{name: a}, {name: b}]}
                converter: [{dataset: rows, rules: [{set: no, from: file.no}]}]
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cell: B1        | No,1 / a,b / x,y / No,2 / a,b / z,w               | refused ! 4 no bad-value
            cell: B1        | No,1 / a,b / x,y / -- / No,2 / a,b / z,w          | refused ! 5 no bad-value
            cell: A1        | 1 / a,b / x,y / -- / 2 / a,b / z,w                | refused ! 5 no bad-value
            cell: B1        | No,1 / a,b / x,y / a,b / z,w                      | x,y,1 / z,w,1
            cell: B1        | No,1 / a,b / x,y / -- / Else,2 / -- / a,b / z,w   | x,y,1 / z,w,1
            find: 'No,(.)'  | No,1 / a,b / -- / No,2 / a,b / z,w                | refused ! 4 no bad-value
            find: 'No,(.)'  | No,1 / a,b / x,y / No,2 /  / a,b / z,w            | refused ! 4 no bad-value
            find: 'No (.)'  | a,b / #No 1 / x,y / #No 1 / #No 2 / z,w           | refused ! 5 no bad-value
            find: 'Day (.)' | #Day 1 / a,b / #Day 9 / x,y                       | x,y,1
            find: 'PL(.)'   | For PL1 / a,b / x,PL2 / a,b / z,w                 | x,PL2,1 / z,w,1
            find: 'Day (.)' | #Day 1 / #Day 9 / a,b / x,y / #Day 1 / #Day 9 / a,b / z,w | x,y,1 / z,w,1
            """)
    void aLaterTitleIsToldFromData(String value, String lines, String expected) {
        String template = """
                tokenizer: {comment: '#', tableSeparator: '--'}
                parser: {fileValues: [{name: no, %s}], columns: [{name: a}, {name: b}]}
                converter: [{dataset: rows, rules: [{set: no, from: file.no}]}]
                """;

        assertThat(Brief.of(template.formatted(value), lines)).isEqualTo(expected);
    }

    @Test
    void aLineThatARecordSkipsMayNotStateAnotherValue() {
        String template = """
                parser:
                  header: true
                  fileValues: [{name: no, find: 'No (.)'}]
                  records: [{name: e, skip: '^No', columns: [{is: E}, {name: v}]}]
                """;

        assertThat(Brief.of(template, "No 1 / E,a / No 2 / E,b")).isEqualTo("refused ! 3 no bad-value");
        assertThat(Brief.of(template, "No 1 / E,a / No 1 / E,b")).isEqualTo("a / b");
    }

    @Test
    void aCellIsTheOneThatASpreadsheetShows() {
        String template = """
                parser: {fileValues: [{name: no, cell: B2}], columns: [{name: a}, {name: b}]}
                converter: [{dataset: rows, rules: [{set: no, from: file.no}]}]
                """;

        assertThat(Conversion.of(template, "sep=;\n\"two\nlines\";1\nNo;2\na;b\nx;y\n")
                        .rows())
                .containsExactly("{'a':'x','b':'y','no':'2'}");
    }
}

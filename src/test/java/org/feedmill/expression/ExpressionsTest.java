package org.feedmill.expression;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionsTest {
    private static Conversion evaluate(String expression) {
        return Conversion.of(
                """
                parser:
                  header: false
                  columns:
                    - {name: n, type: integer}
                    - {name: price, type: decimal}
                    - {name: s}
                    - {name: d, type: date}
                    - {name: t, type: time}
                    - {name: local, type: datetime}
                    - {name: zoned, type: datetime, zone: Europe/Warsaw}
                    - {name: utc, type: datetime}
                    - {name: span, type: duration}
                    - {name: way, type: enum, values: {in: [przych], out: [wych]}}
                    - {name: noNumber, type: decimal}
                    - {name: noText}
                    - {name: noDate, type: date}
                    - {name: noFlag, type: boolean}
                converter:
                  - dataset: rows
                    drop: [n, price, s, d, t, local, zoned, utc, span, way, noNumber, noText, noDate, noFlag]
                    rules:
                      - set: x
                        expr: |-
                          %s
                """.formatted(expression),
                "7;2.50;Żó😀ab;2024-02-28;23:30;2024-12-31T23:59:30;2024-01-01T00:30;2023-12-31T23:30Z;1:30:00;wych;;;;\n");
    }

    private static void assertGives(String expression, String json) {
        assertThat(evaluate(expression).rows()).containsExactly("{'x':" + json + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 + 2 * 3                  | 7
            (1 + 2) * 3                | 9
            10 - 4 - 3                 | 3
            24 / 4 / 2                 | 3
            2 * 7 % 4                  | 2
            n-1                        | 6
            2 - -n                     | 9
            2 * -n + 1                 | -13
            -(-n)                      | 7
            -n % 4                     | -3
            0.1 + 0.2                  | 0.3
            n * price                  | 17.50
            n / 2                      | 3.5
            2 / 3                      | 0.6666666666666666666666666666666667
            100 / 0.01                 | 10000
            1 / 10000000000            | 0.0000000001
            9223372036854775807 + 1    | 9223372036854775808
            abs(-price)                | 2.50
            ceil(-0.5)                 | 0
            floor(-price)              | -3
            round(price)               | 3
            round(-price, 0)           | -3
            round(1.005, 2)            | 1.01
            round(-0.001, 2)           | 0.00
            round(n, 2)                | 7.00
            round(1250, -2)            | 1300
            """)
    void arithmeticIsExactAndHasTheUsualPrecedence(String expression, String json) {
        assertGives(expression, json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            price = 2.5                        | true
            n != 7.0                           | false
            n + 1 > 7 and n <= 7               | true
            'a' < 'b'                          | true
            'a' = 'A'                          | false
            way = 'out'                        | true
            true or true and false             | true
            (true or true) and false           | false
            not(n = 7) or not(true)            | false
            n < 8 = true                       | true
            isIn(n, 1, 7.00)                   | true
            isIn(s, 'a', 'b')                  | false
            if(n > 1, 'many', 'one')           | 'many'
            if(n > 1, n, price) / 2            | 3.5
            if(n = 7, 0, 1 / (n - 7))          | 0
            n != 7 and 1 / (n - 7) > 0         | false
            n = 7 or 1 / (n - 7) > 0           | true
            coalesce(n, 1 / (n - 7))           | 7
            """)
    void conditionsCompareValuesAndWorkOutOnlyWhatDecides(String expression, String json) {
        assertGives(expression, json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null                               | null
            n + noNumber                       | null
            n * null                           | null
            noNumber / 0                       | null
            -noNumber                          | null
            round(noNumber, 2)                 | null
            noDate + days(1)                   | null
            d + days(noNumber)                 | null
            d + null                           | null
            span * null                        | null
            year(noDate)                       | null
            date(2024, noNumber, 1)            | null
            upper(noText)                      | null
            length(noText)                     | null
            format(noDate, 'yyyy')             | null
            noNumber = null                    | true
            noNumber = 0                       | false
            noNumber != 0                      | true
            noText = ''                        | false
            noNumber < 1                       | false
            noNumber >= noNumber               | false
            not(noNumber < 1)                  | true
            noFlag or true                     | true
            noFlag and true                    | false
            not(noFlag)                        | true
            if(noFlag, 1, 2)                   | 2
            isIn(noText, 'a', null)            | true
            isIn(noText, 'a')                  | false
            matches(noText, '.*')              | false
            coalesce(noNumber, null, price)    | 2.50
            coalesce(noText, null)             | null
            join('-', noText, 'a', null, n)    | 'a-7'
            join('-', noText, null)            | null
            """)
    void nullSpreadsThroughArithmeticAndIsFalseAsACondition(String expression, String json) {
        assertGives(expression, json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            upper(s)                           | 'ŻÓ😀AB'
            lower('AZ@[') = lower('az@[')      | true
            lower(s)                           | 'żó😀ab'
            trim('  a b ')                     | 'a b'
            length(s)                          | 5
            length('')                         | 0
            length('it\\'s')                   | 4
            substring(s, 2, 2)                 | 'ó😀'
            substring(s, 4, 99)                | 'ab'
            substring(s, 4)                    | 'ab'
            substring(s, 9, 1)                 | ''
            replace('a.b.c', '.', '$1')        | 'a$1b$1c'
            replace(s, 'ab', '')               | 'Żó😀'
            matches('a12', '[a-z]\\d+')        | true
            matches('a12', '\\d+')             | false
            matches('a.b', 'a\\.b')            | true
            join(' ', price, d, span, true)    | '2.50 2024-02-28 PT1H30M true'
            join('', upper(s), lower(s))       | 'ŻÓ😀ABżó😀ab'
            format(1234.565, '#,##0.00')       | '1,234.57'
            format(-0.001, '0.00')             | '0.00'
            format(-0.005, '0.00')             | '-0.01'
            format(n, '000')                   | '007'
            format(d, 'd MMM yyyy')            | '28 Feb 2024'
            format(zoned, 'HH:mmXXX')          | '00:30+01:00'
            format(span * 20, 'h:mm:ss')       | '30:00:00'
            join(':', file.name, line, index)  | 'input.csv:1:1'
            length(file.importId) <= 35        | true
            year(file.received) > 2000         | true
            """)
    void textFunctionsCountCharactersFromOne(String expression, String json) {
        assertGives(expression, json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            d + days(2)                        | '2024-03-01'
            days(1) + d                        | '2024-02-29'
            d - days(n * 10)                   | '2023-12-20'
            d + days(0.5)                      | '2024-02-28T12:00:00'
            d + minutes(90)                    | '2024-02-28T01:30:00'
            d + span                           | '2024-02-28T01:30:00'
            local + seconds(30)                | '2025-01-01T00:00:00'
            local + seconds(0.25)              | '2024-12-31T23:59:30.25'
            zoned - minutes(60)                | '2023-12-31T23:30:00+01:00'
            t + minutes(45)                    | '00:15:00'
            date(2024, 3, 1) - d               | 'PT48H'
            (date(2024, 3, 1) - d) / days(1)   | 2
            d + (date(2024, 3, 1) - d)         | '2024-03-01'
            zoned - utc                        | 'PT0S'
            zoned = utc                        | true
            zoned < utc + seconds(1)           | true
            span + minutes(30)                 | 'PT2H'
            span - days(1)                     | 'PT-22H-30M'
            2 * span / 3                       | 'PT1H'
            abs(-span)                         | 'PT1H30M'
            abs(seconds(-0.5))                 | 'PT0.5S'
            ceil(span / minutes(60))           | 2
            span > minutes(89)                 | true
            date(zoned)                        | '2024-01-01'
            date(2024, 2, 29)                  | '2024-02-29'
            join('/', day(d), month(d), year(local)) | '28/2/2024'
            d < '2024-03-01'                   | true
            t >= '23:30'                       | true
            coalesce(noDate, '2000-01-01')     | '2000-01-01'
            """)
    void datesAndTimesMoveByDurations(String expression, String json) {
        assertGives(expression, json);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n / 0",
                "price % (n - 7)",
                "span / 0",
                "span / seconds(0)",
                "date(2023, 2, 29)",
                "date(2024, 13, 1)",
                "date(2024, 1, price)",
                "d + days(3000000)",
                "d - days(800000)",
                "days(99999999999999999999)",
                "substring(s, 0, 1)",
                "substring(s, 1, -1)",
                "round(n, price)",
                "round(n, 1000000000)",
                "zoned - local",
                "zoned < local",
                "zoned = local",
                "format(local, 'XXX')",
                "coalesce(1 / 0, 1)"
            })
    void aFaultRejectsTheRow(String expression) {
        assertThat(evaluate(expression).errors()).containsExactly("1 x bad-value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            prise * 2                | Did you mean 'price'?
            rond(price, 1)           | Did you mean 'round'?
            file.nmae                | Did you mean 'name'?
            row.n                    | Did you mean 'rows'?
            s + 'x'                  | join
            n = '7'                  | integer and text
            d < local                | date and datetime
            d + 1                    | days(n)
            d + d                    | date and date
            span - d                 | duration and date
            n and true               | boolean
            not(s)                   | boolean
            if(n, 1, 2)              | boolean
            if(true, 1, 'a')         | one type
            if(true, 1)              | takes 3 arguments
            coalesce(n, s)           | one type
            isIn(n, 1, 'a')          | one type
            1 < n < 9                | one type
            upper(n)                 | text
            abs(s)                   | text
            year(t)                  | time
            date(2024, 1)            | a year, a month and a day
            days()                   | argument
            sum(s)                   | text
            min(n, 1)                | aggregate
            way = 'inn'              | not 'inn'
            d = '2024-02-30'         | 2024-02-30
            matches(s, '(')          | regular expression
            matches(s, s)            | written out
            format(s, '0')           | text
            format(d, 'HH:mm')       | does not suit
            format(local, 'dd HH:MM') | MM is the month
            format(local, 'HH:mm:SS') | Write ss
            format(d, 'YYYY-MM-dd')  | yyyy
            n where n > 1            | only in an aggregate
            n == 7                   | cannot be read
            n +                      | cannot be read
            (n                       | cannot be read
            n)                       | cannot be read
            n 1                      | cannot be read
            abs(n,)                  | cannot be read
            'open                    | cannot be read
            1e3                      | plain digits
            s.getClass()             | getClass
            """)
    void aMistakeIsAnErrorAtLoadWithItsLine(String expression, String words) {
        Conversion result = evaluate(expression);

        assertThat(result.exit()).as(result.said()).isEqualTo(2);
        assertThat(result.said()).contains("line 23", words);
    }
}

package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One cell, read by one column. */
class TypesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            type: integer                                  | +007                       | 7
            type: integer                                  | 1.2E3                      | 1200
            type: integer                                  | 1 000 000                  | 1000000
            type: integer                                  | 9223372036854775807.00     | 9223372036854775807
            type: integer                                  | -9223372036854775809       | bad-value
            type: integer                                  | 0x10                       | bad-value
            type: decimal                                  | 1.234,50                   | 1234.50
            type: decimal                                  | 1’234.5                    | 1234.5
            type: decimal                                  | 0,123                      | 0.123
            type: decimal                                  | 1.234.567                  | 1234567
            type: decimal                                  | + £5                       | 5
            type: decimal                                  | −2,5 €                     | -2.5
            type: decimal                                  | $(85.00)                   | -85.00
            type: decimal                                  | 1.5e-7                     | 0.00000015
            type: decimal                                  | -0.00                      | 0.00
            type: decimal                                  | 12,-                       | bad-value
            type: decimal                                  | (-5)                       | bad-value
            type: decimal                                  | (5                         | bad-value
            type: decimal                                  | 1 23                       | bad-value
            type: decimal                                  | 1,234 567                  | bad-value
            type: decimal                                  | 1.2.3                      | bad-value
            type: decimal                                  | 5%                         | bad-value
            type: decimal                                  | -                          | bad-value
            type: decimal                                  | 1E999999999                | too-large
            type: decimal                                  | 1E-999999999999            | too-large
            type: decimal, decimalMark: '.'                | 1,234                      | 1234
            type: decimal, decimalMark: '.'                | 1,5                        | bad-value
            type: decimal, decimalMark: ','                | 1,234                      | 1.234
            type: decimal, implied: 2                      | 00005-                     | -0.05
            type: decimal, implied: 2                      | 1.50                       | bad-value
            type: decimal, scale: 2                        | 7                          | 7.00
            type: decimal, scale: 2                        | 0.125                      | bad-value
            type: boolean                                  | N                          | false
            type: boolean                                  | ye                         | bad-value
            type: boolean                                  | TRUE                       | true
            type: boolean                                  | Yes                        | true
            type: boolean                                  | falsehood                  | bad-value
            type: date                                     | 20240131                   | '2024-01-31'
            type: date                                     | 31012024                   | bad-value
            type: date                                     | 3. 4. 2024                 | '2024-04-03'
            type: date                                     | 04.13.2024                 | bad-value
            type: date                                     | 1st-SEPT-2024              | '2024-09-01'
            type: date                                     | Jan. 2nd 2024              | '2024-01-02'
            type: date                                     | 2024-01-31 00:00:00        | '2024-01-31'
            type: date                                     | 2024-01-31 10:00:00        | bad-value
            type: date                                     | 1900-02-29                 | bad-value
            type: date                                     | 45322                      | bad-value
            type: date                                     | 31.01.24                   | ambiguous-date
            type: date, locale: de                         | 3. MÄRZ 2024               | '2024-03-03'
            type: date, locale: pl, format: d MMMM yyyy    | 3 października 2024        | '2024-10-03'
            type: date, locale: nb, format: d. MMM yyyy    | 3. jun. 2024               | '2024-06-03'
            type: date, locale: fi, format: d. MMM yyyy    | 3. tammik. 2024            | '2024-01-03'
            type: date, locale: nl, format: d MMM yyyy     | 3 mrt. 2024                | '2024-03-03'
            type: date, locale: de, format: dd.MMM.yyyy    | 03.Mai.2024                | '2024-05-03'
            type: date, locale: fr, format: d MMM yyyy     | 3 jui 2024                 | bad-value
            type: date, format: dd-MMM-yy                  | 01-apr-69                  | '2069-04-01'
            type: date, format: dd-MMM-yy                  | 01-APR-70                  | '1970-04-01'
            type: date, format: dd.MM.yyyy                 | 1.02.2024                  | bad-value
            type: date, format: d.M.y                      | 1.2.24                     | bad-value
            type: date, format: dMMyyyy                    | 1022024                    | '2024-02-01'
            type: date, format: yyyyDDD                    | 2024060                    | '2024-02-29'
            type: date, format: EEE d MMM yyyy             | tue 1 Jan 2024             | bad-value
            type: date, format: [dd.MM.yyyy, yyyy/MM/dd]   | 2024/02/01                 | '2024-02-01'
            type: date, format: [dd/MM/yyyy, MM/dd/yyyy]   | 03/04/2024                 | ambiguous-date
            type: time                                     | 12:05 am                   | '00:05:00'
            type: time                                     | 8:05:01,250                | '08:05:01.25'
            type: time                                     | 13:00 PM                   | bad-value
            type: time                                     | 24:00                      | bad-value
            type: datetime                                 | 2024-01-31T10:00+0000      | '2024-01-31T10:00:00Z'
            type: datetime                                 | 1/31/2024 1:05 PM -03:30   | '2024-01-31T13:05:00-03:30'
            type: datetime                                 | 2024-01-31                 | bad-value
            type: datetime, format: 'yyyy-MM-dd[ HH:mm]'   | 2024-01-31                 | '2024-01-31T00:00:00'
            type: datetime, format: 'd MMM yyyy H:mm z'    | 1 Jul 2024 9:00 GMT        | '2024-07-01T09:00:00Z'
            type: datetime, format: 'd MMM yyyy H:mm z'    | 1 Jul 2024 9:00 CST        | bad-value
            type: datetime, format: 'yyyy-MM-dd H:mm VV'   | 2024-07-01 9:00 Asia/Tokyo | '2024-07-01T09:00:00+09:00'
            type: datetime, zone: Europe/Oslo              | 2024-07-01 09:00Z          | '2024-07-01T09:00:00Z'
            type: datetime, zone: Europe/Oslo              | 2024-10-27 02:30           | ambiguous-time
            type: datetime, zone: CET, overlap: earlier    | 2024-10-27 02:30           | '2024-10-27T02:30:00+02:00'
            type: datetime, zone: CET, overlap: later      | 2024-10-27 02:30           | '2024-10-27T02:30:00+01:00'
            type: datetime, zone: CET, overlap: later      | 2024-03-31 02:30           | ambiguous-time
            type: duration                                 | 25:02:03                   | 'PT25H2M3S'
            type: duration                                 | -0:00:01.5                 | 'PT-1.5S'
            type: duration                                 | P1DT3M                     | 'PT24H3M'
            type: duration                                 | 0                          | 'PT0S'
            type: duration                                 | 02:03                      | bad-value
            type: duration                                 | 1:60:00                    | bad-value
            type: duration                                 | 1.234                      | bad-value
            type: duration, format: 'm:ss'                 | 92:03                      | 'PT1H32M3S'
            type: duration, format: 'h:mm'                 | 02:03                      | 'PT2H3M'
            type: duration, format: 'h:mm'                 | 75                         | bad-value
            type: enum, values: [NO, żółty]                | ŻÓŁTY                      | 'żółty'
            type: enum, values: {in: przych, out: []}      | Przych                     | 'in'
            type: enum, values: [in]                       | inn                        | bad-value
            nulls: [n/a], default: 007                     | n/a                        | '007'
            type: decimal, implied: 2, scale: 2, default: 1 | ``                        | 1.00
            type: decimal, decimalMark: ',', min: 1.500    | 1,5                        | 1.5
            type: date, format: MM.dd.yyyy, min: 03.04.2024 | 03.04.2024                | '2024-03-04'
            type: date, format: dd.MM.yyyy, max: 2024-01-01 | 02.01.2024                | check-failed
            type: datetime, min: 2024-01-01T12:00Z         | 2024-01-01T13:00+02:00     | check-failed
            type: duration, max: PT1M                      | 61                         | check-failed
            maxLength: 2                                   | ż😀                        | 'ż😀'
            matches: '\\d+'                                | 12a                        | check-failed
            trim: false                                    | ` a `                      | ' a '
            type: text                                     | `\u00A0a\u3000`            | 'a'
            """)
    void reads(String options, String cell, String expected) {
        Conversion result =
                Conversion.of("parser: {columns: [{name: id}, {name: v, " + options + "}]}", "id;v\nx;" + cell + "\n");

        if (expected.matches("[a-z]+-[a-z]+")) {
            assertThat(result.errors())
                    .as(result.said())
                    .singleElement()
                    .asString()
                    .startsWith("2 ")
                    .endsWith(expected);
        } else {
            assertThat(result.rows()).containsExactly("{'id':'x','v':" + expected + "}");
        }
    }
}

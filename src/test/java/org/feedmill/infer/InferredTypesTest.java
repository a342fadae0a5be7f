package org.feedmill.infer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code infer} makes of a column's cells. */
class InferredTypesTest {

    /** A file whose second column has this heading and these cells, which {@code ~} parts. */
    private static Inferred column(String heading, String cells) throws IOException {
        return Inferred.from(Stream.of(cells.split(" ~ ", -1))
                .map(cell -> "1;" + cell + "\n")
                .collect(Collectors.joining("", "n;" + heading + "\n", "")));
    }

    private static String values(Inferred inferred) {
        return inferred.rows().stream()
                .map(row -> row.replaceFirst("^\\{'n':1,'\\w+':(.*)}$", "$1"))
                .collect(Collectors.joining(" ~ "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            12 ~ -3                                      | 12 ~ -3                                           | type: integer
            1,5 ~ 1.234                                  | 1.5 ~ 1234                                        | decimalMark: ","
            1,234 ~ (85.00)                              | 1234 ~ -85.00                                     | decimalMark: "."
            £5 ~ £1,100.50                               | 5 ~ 1100.50                                       | type: decimal
            2.5 ~ n/a                                    | 2.5 ~ null                                        | nulls: [n/a]
            0012.50 ~ 0003.00-                           | 12.50 ~ -3.00                                     | type: decimal
            2E-4 ~ 0.5                                   | 0.0002 ~ 0.5                                      | type: decimal
            1 234,50 zł                                  | 1234.50,'xUnit':'zł'                              | split
            Mon, 15 Jan 2024                             | '2024-01-15'                                      | EEE, dd MMM yyyy
            15 Sept 2024 ~ 16 Oct 2024                   | '2024-09-15' ~ '2024-10-16'                       | format: dd MMM yyyy
            yes ~ No                                     | true ~ false                                      | type: boolean
            03/04/2024 ~ 13/04/2024                      | '2024-04-03' ~ '2024-04-13'                       | format: dd/MM/yyyy
            3/4/2024 ~ 12/13/2024                        | '2024-03-04' ~ '2024-12-13'                       | format: M/d/yyyy
            03.04.2024                                   | '2024-04-03'                                      | format: dd.MM.yyyy
            20240131 ~ 20240229                          | '2024-01-31' ~ '2024-02-29'                       | format: yyyyMMdd
            31 Jan 2024 ~ 01.02.2024                     | '2024-01-31' ~ '2024-02-01'                       | [dd MMM yyyy, dd.MM.yyyy]
            1/31/2024 1:05 PM                            | '2024-01-31T13:05:00'                             | h:mm a
            2024-01-31T10:00:00Z ~ 2024-01-31 10:00:00.5 | '2024-01-31T10:00:00Z' ~ '2024-01-31T10:00:00.5' | type: datetime
            6:00:00 ~ 22:15:00                           | '06:00:00' ~ '22:15:00'                           | type: time
            6:00:00 ~ 25:15:00                           | 'PT6H' ~ 'PT25H15M'                               | type: duration
            """)
    void whatTheCellsProveIsDeclared(String cells, String expected, String declared) throws IOException {
        Inferred inferred = column("x", cells);

        assertThat(values(inferred)).isEqualTo(expected);
        assertThat(inferred.template()).contains(declared);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x     | 12 ~ 007                       | would lose its leading zero
            x     | +48601234567 ~ +48601234568    | ids or phone numbers
            x     | 12345678901234567890123        | ids or phone numbers
            x     | +4930123456 ~ 112              | ids or phone numbers
            account | 4000.1 ~ 4000.10             | that of codes
            zip   | 90210 ~ 10001                  | {name: zip}
            x     | 12E345 ~ 13E346                | {name: x}
            x     | NO ~ NO                        | {name: x}
            x     | 1.2.10 ~ 1.3.11                | {name: x}
            x     | 01:02.5 ~ 03:04.5              | {name: x}
            x     | 1 ~ 2 ~ A3                     | but for 'A3' on line 4
            x     | 1,234 ~ 5,678                  | may have a decimal mark or group thousands
            x     | 1,5 ~ 2.5                      | two decimal marks
            x     | 03/04/2024 ~ 05/06/2024        | dd/MM/yyyy or MM/dd/yyyy
            x     | 13/04/2024 ~ 04/13/2024 ~ 01/02/2024 | several orders
            x     | 31 Jan 2024 ~ 2024-02-01       | several orders
            x     | 01-02-03 ~ 04-05-06            | none shows their order
            length| 02:03 ~ 10:15                  | m:ss or h:mm
            """)
    void codesAndWhatCanBeReadTwoWaysStayText(String heading, String cells, String told) throws IOException {
        Inferred inferred = column(heading, cells);

        assertThat(values(inferred)).isEqualTo("'" + cells.replace(" ~ ", "' ~ '") + "'");
        assertThat(inferred.template().replaceAll("\n *#", "")).contains(told);
    }

    @Test
    void theLastRowOfALongFileCounts() throws IOException {
        Inferred inferred = Inferred.from("code;day\n" + "12;03/04/2024\n".repeat(50_000) + "012;03/13/2024\n");

        assertThat(inferred.rows().get(0)).isEqualTo("{'code':'12','day':'2024-03-04'}");
    }

    @Test
    void oneColumnProvesTheConventionOfAnother() throws IOException {
        Inferred inferred = Inferred.from("from;to;net;tax\n03/04/2024;13/04/2024;1.234;2,5");

        assertThat(inferred.template()).contains("Only the file's other dates", "Only the file's other numbers");
        assertThat(inferred.rows()).containsExactly("{'from':'2024-04-03','to':'2024-04-13','net':1234,'tax':2.5}");
    }

    @Test
    void aWordAmongDatesOrAUnitBesideAmountsGetsAFieldOfItsOwn() throws IOException {
        assertThat(Inferred.from("day,sum\nPending,1.50 EUR\n2024-01-31,2.50 USD\n2024-02-01,3.50")
                        .rows())
                .containsExactly(
                        "{'day':null,'dayText':'Pending','sum':1.50,'sumUnit':'EUR'}",
                        "{'day':'2024-01-31','dayText':null,'sum':2.50,'sumUnit':'USD'}",
                        "{'day':'2024-02-01','dayText':null,'sum':3.50,'sumUnit':null}");
    }
}

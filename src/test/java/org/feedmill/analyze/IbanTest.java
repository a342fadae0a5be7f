package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IbanTest {
    private static final String TEMPLATE = "parser: {columns: [{name: id}, {name: v, type: iban}]}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DE89370400440532013000                          | DE89370400440532013000
            gb82 west 1234 5698 7654 32                     | GB82WEST12345698765432
            NO93\u00A08601\u20091117\t947                   | NO9386011117947
            NO93-8601–1117\u2011947                         | NO9386011117947
            IBAN NO93 8601 1117 947                         | NO9386011117947
            iban: no9386011117947                           | NO9386011117947
            IBANNO9386011117947                             | NO9386011117947
            MT84 MALT 0110 0001 2345 MTLC AST0 01S          | MT84MALT011000012345MTLCAST001S
            """)
    void reads(String cell, String expected) {
        assertThat(Brief.of(TEMPLATE, "id;v / x;" + cell)).isEqualTo("x," + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DE88370400440532013000             | checksum
            DE89370400440532031000             | checksum
            DE8937040044053201300              | 22 characters for DE
            DE89370400440532013000 COBADEFF    | This one has 30
            DE8937040044O532013000             | letters and digits where DE has them
            US89370400440532013000             | code of a country
            61 1090 1014 0000 0712 1981 2874   | code of a country
            IBAN                               | code of a country
            D                                  | code of a country
            DE89:370400440532013000            | only digits and the letters
            GB82WEſT12345698765432             | only digits and the letters
            """)
    void rejects(String cell, String message) {
        Conversion result = Brief.convert(TEMPLATE, "id;v / x;" + cell);

        assertThat(result.errors()).containsExactly("2 v bad-value");
        assertThat(result.text("errors.ndjson")).contains(message);
    }

    @Test
    void eachItemOfAListKeepsItsOwnValue() {
        assertThat(Brief.of(
                        "parser: {header: false, columns: [{name: v, type: iban, repeat: 2}]}",
                        "no93 8601 1117 947,be68 5390 0754 7034"))
                .startsWith("[NO9386011117947,BE68539007547034]");
    }
}

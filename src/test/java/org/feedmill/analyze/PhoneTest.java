package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberType;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
               | +48 601 234 567              | +48601234567
               | (+48) 601-234-567            | +48601234567
               | +48\u00A0601\u202F234\u2009567 | +48601234567
               | +48 601\u2011234\u2212567    | +48601234567
               | \u202A+48 601–234—567\u202C  | +48601234567
               | +44 (0)20 7946 0958          | +442079460958
               | +39 02 1234 5678             | +390212345678
               | +49.30123456                 | +4930123456
               | +420/601/234/567             | +420601234567
               | +800 1234 5678               | +80012345678
            pl | 601234567                    | +48601234567
            PL | 48601234567                  | +48601234567
            PL | 0048 601 234 567             | +48601234567
            PL | [22] 123 45 67               | +48221234567
            PL | 0044 (0)20 7946 0958         | +442079460958
            PL | +1 (212) 555-0123            | +12125550123
            US | 212.555.0000                 | +12125550000
            US | 212 555.0000                 | +12125550000
            US | 011 48 601 234 567           | +48601234567
            US | 0048 601 234 567             | +48601234567
            NO | 406 12 345                   | +4740612345
            FR | 06.12.34.56.00               | +33612345600
            GB | 7400123456                   | +447400123456
            IN | 9607712345                   | +919607712345
            DE | 030 / 123456-78              | +493012345678
            DE | 033203/12345                 | +493320312345
            DE | +49 (0)33203 / 12345         | +493320312345
            DE | 0171/1234567                 | +491711234567
            DE | 1711234567                   | +491711234567
            JP | （０３）１２３４ー５６７８   | +81312345678
            EG | ٠١٠٠١٢٣٤٥٦٧                  | +201001234567
            """)
    void reads(String region, String cell, String expected) {
        assertThat(convert(region, cell).rows()).containsExactly("{'id':'x','v':'" + expected + "'}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
               | 601 234 567               | set the column's region
               | 0048 601 234 567          | set the column's region
               | +48 601 234 56            | a valid phone number,
               | +999 601 234 567          | a valid phone number,
               | +                         | a valid phone number,
            PL | 601 234 5678              | of region PL
            PL | 000 000 000               | of region PL
            PL | 112                       | of region PL
            US | 555-0123                  | of region US
            DE | 030 12345 030 54321       | of region DE
            PL | 4.86E+10                  | spreadsheet
               | 4,8601234567E+10          | spreadsheet
            PL | -601234567                | nothing else
            PL | ()                        | nothing else
            PL | call 601 234 567          | nothing else
            PL | 601 234 567 (home)        | nothing else
            PL | tel:+48601234567          | nothing else
            PL | 601 234 567 ext. 12       | nothing else
            PL | 601 234 567 x12           | nothing else
            PL | 601 234 567#12            | nothing else
            PL | 601 234 567, 12           | nothing else
            PL | 601 234 567 / 602 345 678 | nothing else
            PL | +48601234567 +48602345678 | nothing else
            PL | 6O1 234 567               | nothing else
            PL | 601 234 56²               | nothing else
            US | 1-800-FLOWERS             | nothing else
            DE | 030 123456/78             | nothing else
            DE | 030/123456/78             | nothing else
            DE | 030 123456 (78)           | nothing else
            DE | 30123456.0                | nothing else
            DE | 48601234567               | may be +4948601234567 or +48601234567
            """)
    void rejects(String region, String cell, String message) {
        Conversion result = convert(region, cell);

        assertThat(result.errors()).containsExactly("2 v bad-value");
        assertThat(result.text("errors.ndjson")).contains(message);
    }

    @Test
    void doesNotJoinTwoLinesOfACell() {
        assertThat(convert("DE", "030 123456\n654321").errors()).containsExactly("2 v bad-value");
    }

    @Test
    void readsEveryRegionsExamplesAsTheyAreWrittenAtHomeAndAbroad() {
        PhoneNumberUtil library = PhoneNumberUtil.getInstance();
        StringJoiner columns = new StringJoiner(", ", "parser: {header: false, columns: [", "]}");
        StringJoiner cells = new StringJoiner(";");
        List<String> expected = new ArrayList<>();
        for (String region : library.getSupportedRegions()) {
            for (PhoneNumberType type : List.of(PhoneNumberType.FIXED_LINE, PhoneNumberType.MOBILE)) {
                PhoneNumber number = library.getExampleNumberForType(region, type);
                if (number == null) {
                    continue;
                }
                for (PhoneNumberFormat format : List.of(PhoneNumberFormat.NATIONAL, PhoneNumberFormat.INTERNATIONAL)) {
                    columns.add("{name: c" + expected.size() + ", type: phone, region: " + region + "}");
                    cells.add(library.format(number, format));
                    expected.add(library.format(number, PhoneNumberFormat.E164));
                }
            }
        }

        assertThat(Brief.of(columns.toString(), cells.toString())).isEqualTo(String.join(",", expected));
    }

    @Test
    void defaultsAndChecksSeeTheNormalForm() {
        assertThat(Brief.of(
                        "parser: {columns: [{name: id}, {name: v, type: phone, region: PL, default: 601 234 567,"
                                + " unique: true}]}",
                        "id,v / a, / b,0048601234567"))
                .isEqualTo("a,+48601234567 ! 3 v check-failed");
    }

    @ParameterizedTest
    @CsvSource({"PLL,PL", "uk,GB", "Poland,PL", "germny,DE", "USA,US"})
    void anUnknownRegionIsAnErrorAtLoad(String region, String nearest) {
        Conversion result = convert(region, "1");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains("line 1: unknown region '" + region + "'. Did you mean '" + nearest + "'?");
    }

    private static Conversion convert(String region, String cell) {
        return Conversion.of(
                "parser: {columns: [{name: id}, {name: v, type: phone" + (region == null ? "" : ", region: " + region)
                        + "}]}",
                "id;v\nx;\"" + cell + "\"\n");
    }
}

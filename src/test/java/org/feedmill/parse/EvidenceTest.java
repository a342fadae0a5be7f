package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
    private static final String NUMBERS = "parser: {columns: [{name: a, type: decimal}, {name: b, type: decimal}]}";
    private static final String DATES = "parser: {columns: [{name: a, type: date}, {name: b, type: date}]}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a;b 1.234;1 2.5;2,5     | {'a':1.234,'b':1}
            a;b 1.234;1 2;2,5       | {'a':1234,'b':1}
            a;b 1.234;1 1.234.567;1 | {'a':1234,'b':1}
            a,b 1.234,1             | {'a':1.234,'b':1}
            a,b 1.234,"2,5"         | {'a':1234,'b':2.5}
            a;b 2.5;1 2,5;1         | {'a':2.5,'b':1}
            a,b 1.234,1 "1,234",1   | 3 a ambiguous-number
            a;b 1.234;2.5 1;2,5     | 2 a ambiguous-number
            a;b $5;€1 5;€2 £5;€3    | 4 a ambiguous-number
            """)
    void numbers(String lines, String expected) {
        assertFirstResult(Conversion.of(NUMBERS, lines.replace(' ', '\n')), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a,b 03/04/2024,04/13/2024            | {'a':'2024-03-04','b':'2024-04-13'}
            a,b 03-04-2024,04/13/2024 13-04-2024, | {'a':'2024-04-03','b':'2024-04-13'}
            a,b 03/04/2024,13.04.2024            | 2 a ambiguous-date
            """)
    void dates(String lines, String expected) {
        assertFirstResult(Conversion.of(DATES, lines.replace(' ', '\n')), expected);
    }

    private static void assertFirstResult(Conversion result, String expected) {
        assertThat(result.exit() == 0 ? result.rows().get(0) : String.join(", ", result.errors()))
                .isEqualTo(expected);
    }

    @Test
    void aLateProofHasTheFileReadAgainAndIsNamedInTheReport() {
        Conversion result = Conversion.of(DATES, "a,b\n" + "03/04/2024,\n".repeat(30_000) + "04/13/2024,\n");

        assertThat(result.rows()).hasSize(30_001).startsWith("{'a':'2024-03-04','b':null}");
        assertThat(result.report().at("/settled/0").toString().replace('"', '\''))
                .isEqualTo("{'column':'a','key':'format','reading':'month first','line':30002,'proof':'04/13/2024'}");
        assertThat(result.report().at("/timings/passes").asInt()).isEqualTo(2);
    }

    @Test
    void anEarlyProofNeedsOnePass() {
        Conversion result = Conversion.of(DATES, "a,b\n03/04/2024,\n04/13/2024,\n" + "03/04/2024,\n".repeat(30_000));

        assertThat(result.report().at("/timings/passes").asInt()).isEqualTo(1);
    }
}

package org.feedmill.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorOrderTest {
    private static final String TEMPLATE = """
            tokenizer: {zip: sheets}
            parser: {columns: [{name: total, type: integer, equals: '1'}, {name: n, type: integer}]}
            errors: {maxRejected: 9}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,1 1,1 2,1 | 1,x 1,1     | z 4 total total-mismatch; a 2 n bad-value
            1,1 1,1 2,1 | 2,1         | z 4 total total-mismatch; a 2 total total-mismatch
            1,x 2,1 1,x | 2,1 1,1 1,x | z 2 n bad-value; z 3 total total-mismatch; z 4 n bad-value; a 2 total total-mismatch; a 4 n bad-value
            """)
    void aWrongTotalStandsAtItsSheetAndLine(String first, String second, String errors) throws IOException {
        Conversion result = Conversion.of(TEMPLATE, Packed.zip("z", sheet(first), "a", sheet(second)));

        assertThat(result.errors()).containsExactly(errors.split("; ", -1));
    }

    private static String sheet(String rows) {
        return "total,n\n" + rows.replace(' ', '\n');
    }

    @Test
    void theCauseOfARefusalStandsAtItsLine() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: day, type: date}, {name: n, type: integer}]}",
                "day,n\n03/04/2024,1\n04/04/2024,x\n");

        assertThat(result.errors()).containsExactly("2 day ambiguous-date", "3 n bad-value");
    }
}

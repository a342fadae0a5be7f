package org.feedmill.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.feedmill.value.Value;

class ExcelDigitsTest {
    @Property(seed = "15", tries = 100)
    void agreesWithBigDecimal(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 500; i++) {
            int exponent = random.nextInt(44) - 36;
            // Numbers of any digits, those at a half of the last one kept, and those next to a power of ten.
            double half =
                    Double.parseDouble(random.nextLong(100_000_000_000_000L, 1_000_000_000_000_000L) + "5e" + exponent);
            double power = Double.parseDouble("1e" + (exponent + 16));
            for (double number : new double[] {
                random.nextDouble() * power,
                half,
                -Math.nextUp(half),
                Math.nextDown(half),
                power,
                Math.nextDown(power),
                random.nextInt() / 100.0
            }) {
                Value value = new Value();
                ExcelDigits.round(number, value);

                assertThat(value.decimal().toPlainString())
                        .as("%s", number)
                        .isEqualTo(new BigDecimal(number)
                                .round(new MathContext(15))
                                .stripTrailingZeros()
                                .toPlainString());
            }
        }
    }
}

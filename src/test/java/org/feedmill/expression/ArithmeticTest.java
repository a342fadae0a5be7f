package org.feedmill.expression;

import static java.math.RoundingMode.CEILING;
import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;

/** Numbers are kept in longs while they fit, so the operands crowd around that edge. */
@PropertyDefaults(tries = 8, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class ArithmeticTest {
    private record Operation(String text, BiFunction<BigDecimal, BigDecimal, Object> oracle) {}

    private static final List<Operation> OPERATIONS = List.of(
            new Operation("a + b", BigDecimal::add),
            new Operation("a - b", BigDecimal::subtract),
            new Operation("a * b", BigDecimal::multiply),
            new Operation("a * b - a", (a, b) -> a.multiply(b).subtract(a)),
            new Operation(
                    "if(b = 0, null, a / b)", (a, b) -> b.signum() == 0 ? null : a.divide(b, MathContext.DECIMAL128)),
            new Operation(
                    "if(b = 0, null, a % b)",
                    (a, b) -> b.signum() == 0 ? null : a.remainder(b).setScale(Math.max(a.scale(), b.scale()))),
            roundedQuotient(0),
            roundedQuotient(4),
            new Operation("-a", (a, b) -> a.negate()),
            new Operation("abs(a)", (a, b) -> a.abs()),
            new Operation("ceil(a)", (a, b) -> a.setScale(0, CEILING)),
            new Operation("floor(a)", (a, b) -> a.setScale(0, FLOOR)),
            new Operation("round(a, 0)", (a, b) -> a.setScale(0, HALF_UP)),
            new Operation("round(a, 2)", (a, b) -> a.setScale(2, HALF_UP)),
            new Operation("round(a * b, 18)", (a, b) -> a.multiply(b).setScale(18, HALF_UP)),
            new Operation("round(a, -2) + b", (a, b) -> a.setScale(-2, HALF_UP).add(b)),
            new Operation("a < b", (a, b) -> a.compareTo(b) < 0),
            new Operation("a <= b", (a, b) -> a.compareTo(b) <= 0),
            new Operation("a > b", (a, b) -> a.compareTo(b) > 0),
            new Operation("a >= b", (a, b) -> a.compareTo(b) >= 0),
            new Operation("a = b", (a, b) -> a.compareTo(b) == 0),
            new Operation("a + b - b != a", (a, b) -> false));

    @Property(seed = "8")
    void decimalsAgreeWithBigDecimal(@ForAll long seed) {
        Random random = new Random(seed);

        assertAgrees("decimal", () -> new BigDecimal(digits(random), random.nextInt(1 + random.nextInt(2) * 20)));
    }

    @Property(seed = "9")
    void integersAgreeWithBigDecimalPast64Bits(@ForAll long seed) {
        Random random = new Random(seed);

        assertAgrees("integer", () -> BigDecimal.valueOf(digits(random).longValue()));
    }

    private static BigInteger digits(Random random) {
        BigInteger round = switch (random.nextInt(6)) {
            case 0 -> BigInteger.ONE.shiftLeft(62 + random.nextInt(3));
            case 1 -> BigInteger.ONE.shiftLeft(random.nextInt(34));
            case 2 -> BigInteger.TEN.pow(random.nextInt(21));
            case 3 -> BigInteger.TEN.pow(random.nextInt(21)).multiply(BigInteger.valueOf(5));
            default -> new BigInteger(random.nextInt(80), random);
        };
        BigInteger near = round.add(BigInteger.valueOf(random.nextInt(3) - 1L));
        return random.nextBoolean() ? near : near.negate();
    }

    private static void assertAgrees(String type, Supplier<BigDecimal> operands) {
        List<List<BigDecimal>> pairs = Stream.generate(() -> List.of(operands.get(), operands.get()))
                .limit(300)
                .toList();
        String template = """
                parser: {header: false, decimalMark: ., columns: [{name: a, type: %s}, {name: b, type: %s}]}
                converter: [{dataset: rows, drop: [a, b], rules: [%s]}]
                """.formatted(
                        type,
                        type,
                        OPERATIONS.stream()
                                .map(it -> "{set: x" + OPERATIONS.indexOf(it) + ", expr: '" + it.text + "'}")
                                .collect(Collectors.joining(", ")));

        Conversion result = Conversion.of(
                template,
                pairs.stream()
                        .map(pair -> plain(pair.get(0)) + ";" + plain(pair.get(1)))
                        .collect(Collectors.joining("\n")));

        assertThat(result.errors()).isEmpty();
        List<String> rows = Brief.values(result.text("rows.ndjson"));
        for (int row = 0; row < pairs.size(); row++) {
            List<BigDecimal> pair = pairs.get(row);
            assertThat(rows.get(row))
                    .as("of %s", pair)
                    .isEqualTo(OPERATIONS.stream()
                            .map(it -> plain(it.oracle.apply(pair.get(0), pair.get(1))))
                            .collect(Collectors.joining(",")));
        }
    }

    private static Operation roundedQuotient(int places) {
        return new Operation(
                "if(b = 0, null, round(a / b, " + places + "))",
                (a, b) -> b.signum() == 0
                        ? null
                        : a.divide(b, MathContext.DECIMAL128).setScale(places, HALF_UP));
    }

    private static String plain(Object value) {
        return value instanceof BigDecimal number ? number.toPlainString() : String.valueOf(value);
    }
}

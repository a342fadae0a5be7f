package org.feedmill.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.feedmill.Type;

class ValueKeysTest {
    @Provide
    Arbitrary<BigDecimal> numbers() {
        Arbitrary<BigInteger> digits = Arbitraries.oneOf(
                Arbitraries.longs().map(BigInteger::valueOf),
                Arbitraries.integers().between(-120, 120).map(BigInteger::valueOf),
                Arbitraries.bigIntegers().between(BigInteger.TEN.pow(80).negate(), BigInteger.TEN.pow(80)));
        return Combinators.combine(digits, Arbitraries.of(0, 0, 1, 2, 3, 18, 19, 59, 60, 61, 70))
                .as(BigDecimal::new);
    }

    @Property(seed = "1", tries = 3000)
    void numbersSortAsBigDecimalsDo(@ForAll("numbers") BigDecimal one, @ForAll("numbers") BigDecimal other) {
        assertOrder(Type.DECIMAL, one, other, Value::setDecimal, one.compareTo(other));
        assertOrder(Type.DECIMAL, one, one.setScale(one.scale() + 2), Value::setDecimal, 0);
    }

    @Property(seed = "1", tries = 1000)
    void textSortsByCodePoints(@ForAll("texts") String one, @ForAll("texts") String other) {
        assertOrder(
                Type.TEXT,
                one,
                other,
                Value::setText,
                Arrays.compare(one.codePoints().toArray(), other.codePoints().toArray()));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("\0", "\1", "a", "ż", "\uFFFF", "\uDBFF\uDFFF")
                .list()
                .ofMaxSize(3)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "1", tries = 1000)
    void durationsAndInstantsSortInTime(@ForAll int one, @ForAll int other, @ForAll byte nanos) {
        Duration first = Duration.ofSeconds(one, nanos);
        Duration second = Duration.ofSeconds(other);
        assertOrder(Type.DURATION, first, second, Value::setDuration, first.compareTo(second));
        assertOrder(
                Type.DATETIME,
                Instant.EPOCH.plus(first).atOffset(ZoneOffset.ofHours(9)),
                Instant.EPOCH.plus(second).atOffset(ZoneOffset.UTC),
                (value, time) -> JavaValues.setTemporal(time, value),
                first.compareTo(second));
    }

    private static <T> void assertOrder(Type type, T one, T other, BiConsumer<Value, T> setter, int expected) {
        Value[] values = Value.row(3);
        setter.accept(values[0], one);
        setter.accept(values[1], other);
        for (boolean descends : List.of(false, true)) {
            byte[] key = key(type, values[0], descends);
            assertThat(Integer.signum(Arrays.compareUnsigned(key, key(type, values[1], descends))))
                    .isEqualTo(Integer.signum(descends ? -expected : expected));
            assertThat(Arrays.compareUnsigned(key, key(type, values[2], descends)))
                    .isNegative();
        }
    }

    private static byte[] key(Type type, Value value, boolean descends) {
        ByteSink key = new ByteSink();
        if (descends) {
            ValueKeys.writeDescending(type, value, key);
        } else {
            ValueKeys.write(type, value, key);
        }
        return Arrays.copyOf(key.bytes(), key.size());
    }
}

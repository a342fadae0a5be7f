package org.feedmill.config;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;

class YamlLimitsTest {
    private static void assertWrong(String template, String... words) {
        Conversion result = Conversion.of(template, "a\n1\n");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains(words);
    }

    @Test
    void manyColumnsMayShareOneList() {
        String others = IntStream.range(0, 200)
                .mapToObj(n -> ", {name: c" + n + ", nulls: *none, optional: true}")
                .collect(joining());

        Conversion result =
                Conversion.of("parser: {columns: [{name: a, nulls: &none [x]}" + others + "]}", "a,c199\n1,x\n");

        assertThat(result.rows())
                .singleElement()
                .asString()
                .startsWith("{'a':'1',")
                .endsWith("'c199':null}");
    }

    @Test
    void aTextCountsWhereverItIsNamed() {
        assertWrong("a: &long " + "x".repeat(1 << 20) + "\nb: *long\nc: *long\n", "line 3", "aliases written out");
    }

    @Test
    void depthCountsThroughAliases() {
        String deep = "[".repeat(300) + "%s" + "]".repeat(300);

        assertWrong("a: &a " + deep.formatted("x") + "\nb: " + deep.formatted("*a"), "line 2", "over 500 levels");
    }

    @Test
    void nothingMayHoldItself() {
        assertWrong("parser: &p {columns: [*p]}", "*p stands inside what it names");
    }

    @Test
    void oneValueMayNotPassTheSize() {
        assertWrong("parser: " + "x".repeat(4 << 20), "more than 3145728 characters");
    }
}

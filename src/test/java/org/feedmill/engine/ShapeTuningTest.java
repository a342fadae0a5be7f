package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Joins and shapes against plain Java, however the import is cut up and wherever its rows are kept. */
class ShapeTuningTest {
    private static final String TEMPLATE = """
            parser:
              tables:
                - {name: lines, columns: [{name: order, type: integer}, {name: qty, type: integer}]}
                - {name: orders, columns: [{name: id, type: integer, unique: true}, {name: region}]}
            converter:
              - {dataset: orders, from: orders}
              - dataset: lines
                from: lines
                rules: [{set: region, lookup: orders, match: {id: order}, missing: keep}]
            output:
              shape:
                $group: orders by region
                $sort: region desc
                total: "{sum(lines.qty)}"
                orders: {$each: orders, $value: {$each: lines, $match: order = id, $sort: qty, $value: "{region}{qty}"}}
            """;

    private record Line(int order, int qty) {}

    @Property(seed = "1", tries = 40)
    void agreesWithPlainJava(@ForAll(supplier = AnyTuning.class) Tuning tuning, @ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Line> lines = Stream.generate(() -> new Line(random.nextInt(45), random.nextInt(200) - 100))
                .limit(300)
                .toList();
        Map<Integer, String> regions = new LinkedHashMap<>();
        StringBuilder file = new StringBuilder("order,qty\n");
        lines.forEach(line -> file.append(line.order + "," + line.qty + "\n"));
        file.append("\nid,region\n");
        random.ints(50, 0, 40).forEach(id -> {
            String region = "r" + random.nextInt(4);
            regions.putIfAbsent(id, region);
            file.append(id + "," + region + "\n");
        });

        Map<String, String> results =
                AnyTuning.assertSameAsWhole(tuning, TEMPLATE, file.toString().getBytes(UTF_8));

        assertThat(results.get("document.ndjson").lines())
                .containsExactlyElementsOf(regions.values().stream()
                        .distinct()
                        .sorted(Comparator.reverseOrder())
                        .map(region -> expected(region, regions, lines))
                        .toList());
        assertThat(results.get("errors.ndjson")
                        .lines()
                        .filter(error -> error.contains("no-match"))
                        .count())
                .isEqualTo(lines.stream()
                        .filter(line -> !regions.containsKey(line.order))
                        .count());
    }

    private static String expected(String region, Map<Integer, String> regions, List<Line> lines) {
        List<List<Integer>> orders = regions.keySet().stream()
                .filter(id -> regions.get(id).equals(region))
                .map(id -> lines.stream()
                        .filter(line -> line.order == id)
                        .map(Line::qty)
                        .sorted()
                        .toList())
                .toList();
        return "{\"total\":"
                + orders.stream().flatMap(List::stream).mapToInt(qty -> qty).sum() + ",\"orders\":"
                + orders.toString().replace(" ", "").replaceAll("-?\\d+", "\"" + region + "$0\"") + "}";
    }

    @Property(seed = "1", tries = 25)
    void recordsKeepTheirParentsAcrossBatches(@ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        String template = """
                parser:
                  fileValues: [{name: stem, fileName: '^(\\w+)'}]
                  records: [{name: a, columns: [{is: A}], records: [{name: b, columns: [{is: B}]}]}]
                output: {shape: {$each: a, $value: "{file.stem}{count(b)}"}}
                """;
        String file =
                IntStream.range(0, 30).mapToObj(n -> "A\n" + "B\n".repeat(n)).collect(Collectors.joining());

        assertThat(AnyTuning.assertSameAsWhole(tuning, template, file.getBytes(UTF_8))
                        .get("document.ndjson")
                        .lines())
                .containsExactlyElementsOf(IntStream.range(0, 30)
                        .mapToObj(n -> "\"input" + n + "\"")
                        .toList());
    }
}

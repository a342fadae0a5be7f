package org.feedmill.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.template.Plan;
import org.feedmill.testing.Folders;

/** Ways to cut an import up, and the check that none of them changes its results. */
final class AnyTuning implements ArbitrarySupplier<Tuning> {
    private static final Tuning WHOLE = new Tuning(1, 1 << 20, 1 << 20, 1 << 20, 1 << 24);

    @Override
    public Arbitrary<Tuning> get() {
        return Combinators.combine(upTo(5), upTo(300), upTo(2000), upTo(400), Arbitraries.of(0, 1 << 24))
                .as(Tuning::new);
    }

    private static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(1, most);
    }

    /** Gives each result by its name, once it has proved the same as when the file is one batch. */
    static Map<String, String> assertSameAsWhole(Tuning tuning, String template, byte[] file) throws IOException {
        return assertSameAsWhole(tuning, template, file, results -> results);
    }

    /** As above, for what a view shows of the results. */
    static Map<String, String> assertSameAsWhole(
            Tuning tuning, String template, byte[] file, UnaryOperator<Map<String, String>> view) throws IOException {
        Path folder = Files.createTempDirectory("feedmill-test");
        try {
            Plan plan = Plan.load(Files.writeString(folder.resolve("template.yaml"), template));
            Path input = Files.write(folder.resolve("input.csv"), file);

            Map<String, String> whole = view.apply(results(plan, WHOLE, input, "whole"));
            Map<String, String> cutUp = view.apply(results(plan, tuning, input, "cut"));

            assertThat(cutUp.keySet()).isEqualTo(whole.keySet()).contains("report.json");
            whole.forEach((name, text) -> assertThat(cutUp.get(name)).as(name).isEqualTo(text));
            return whole;
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static Map<String, String> results(Plan plan, Tuning tuning, Path input, String spoolName)
            throws IOException {
        Path spool = Files.createDirectory(input.resolveSibling(spoolName));
        new Engine(plan, tuning).run(Job.of(input, Job.factsOf("input.csv", "id"), progress -> true), spool);
        Map<String, String> results = new TreeMap<>();
        for (String name : Folders.names(spool)) {
            String text = Files.readString(spool.resolve(name), StandardCharsets.ISO_8859_1);
            results.put(name, name.equals("report.json") ? text.substring(0, text.indexOf("\"timings\"")) : text);
        }
        return results;
    }
}

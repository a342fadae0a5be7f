package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.feedmill.testing.Brief;

/** Records, totals and checks reach across batches, and no result may show it. */
@PropertyDefaults(tries = 100, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class NestedRecordsTuningTest {
    private static final List<String> BAD_CELLS = List.of("x", "", "7", "-1", "2,5", "2.5", "\"open", "1;2", "1E9999");

    @Property(seed = "5")
    void aSoundFileGivesWhatAPlainComputationDoes(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        RandomLedger ledger = new RandomLedger(new Random(fileSeed));

        Map<String, String> results = assertSameAsWhole(tuning, RandomLedger.TEMPLATE, ledger.lines());

        assertThat(results.get("report.json"))
                .containsPattern("\"status\" ?: ?\"(delivered|partial)\"")
                .containsPattern("\"read\" ?: ?" + ledger.lines().size() + "\\b")
                .containsPattern("\"rejected\" ?: ?" + ledger.rejected() + "\\b");
        assertThat(Brief.values(results.get("entries.ndjson"))).isEqualTo(ledger.entryRows());
        assertThat(Brief.values(results.get("batches.ndjson"))).isEqualTo(ledger.batchRows());
        assertThat(Brief.values(results.get("items.ndjson"))).isEqualTo(ledger.itemRows());
    }

    @Property(seed = "6", tries = 200)
    void aDamagedFileGivesTheSameBytesHoweverItIsCutUp(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        Random random = new Random(fileSeed);
        List<String> lines = new RandomLedger(random).lines();
        for (int harms = 1 + random.nextInt(3); harms > 0; harms--) {
            damage(lines, random);
        }
        // Without the checks, damage costs only some rows, and the others show what was made of it.
        String template =
                random.nextBoolean() ? RandomLedger.TEMPLATE : RandomLedger.TEMPLATE.replaceAll(", equals: [^}]+", "");

        assertSameAsWhole(tuning, template, lines);
    }

    @Property(seed = "8", tries = 200)
    void batchesThatEndWithTheirRecordsGiveTheSameBytes(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        Random random = new Random(fileSeed);
        List<String> lines = new RandomLedger(random).lines();
        if (random.nextBoolean()) {
            damage(lines, random);
        }
        // With no rule that reads the file's totals, batches follow the records of the widest that any does read.
        String wider = random.nextBoolean() ? "share" : "share|alike|larger|ofBatch|most|notes|noted|rich";

        assertSameAsWhole(
                tuning, RandomLedger.TEMPLATE.replaceAll("\\{set: (" + wider + "),.*", "{set: $1, value: 1}"), lines);
    }

    @Property(seed = "7", tries = 30)
    void theLimitHeldRefusesTheSameFilesHoweverTheyAreCutUp(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        assertSameUnderLimit(
                "held",
                20_000,
                new Random(fileSeed),
                tuning,
                results -> results.get("report.json").contains("limits.held")
                        ? Map.of("report.json", "too large")
                        : results);
    }

    @Property(seed = "7", tries = 30)
    void theLimitComparedActsTheSameHoweverTheFileIsCutUp(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        assertSameUnderLimit("compared", 15, new Random(fileSeed), tuning, results -> results);
    }

    private static void assertSameUnderLimit(
            String key, int most, Random random, Tuning tuning, UnaryOperator<Map<String, String>> view)
            throws IOException {
        String limits = "limits: {" + key + ": " + (1 + random.nextInt(most)) + "}";
        byte[] file = String.join("\n", new RandomLedger(random).lines()).getBytes(UTF_8);
        AnyTuning.assertSameAsWhole(tuning, RandomLedger.TEMPLATE + limits, file, view);
    }

    private static void damage(List<String> lines, Random random) {
        int line = random.nextInt(lines.size());
        switch (random.nextInt(8)) {
            case 0 -> lines.remove(line);
            case 1 -> lines.add(line, lines.get(line));
            case 2 -> Collections.swap(lines, line, random.nextInt(lines.size()));
            default -> {
                String[] cells = lines.get(line).split(";", -1);
                cells[cells.length - 1 - random.nextInt(Math.max(1, cells.length - 1))] =
                        BAD_CELLS.get(random.nextInt(BAD_CELLS.size()));
                lines.set(line, String.join(";", cells));
            }
        }
    }

    private static Map<String, String> assertSameAsWhole(Tuning tuning, String template, List<String> lines)
            throws IOException {
        return AnyTuning.assertSameAsWhole(
                tuning, template, String.join("\n", lines).getBytes(UTF_8));
    }
}

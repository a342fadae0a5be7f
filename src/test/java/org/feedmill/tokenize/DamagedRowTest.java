package org.feedmill.tokenize;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import net.jqwik.api.statistics.StatisticsReport.StatisticsReportMode;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.Report;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Job;
import org.feedmill.engine.Tuning;
import org.feedmill.template.Plan;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.feedmill.tokenize.RandomCsv.Damage;
import org.feedmill.tokenize.SpecReader.Cut;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** One separator or quote too many or too few costs only its own row, and is caught wherever the rules can tell. */
class DamagedRowTest {
    private static final Pattern LINE_BREAK = Pattern.compile("\r\n|\r|\n");
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|", "¦¦");

    /** The accepted rows' cells, each fault as its line and code, and the rows accepted, rejected and skipped. */
    private record Result(List<List<String>> rows, List<String> faults, Report.Rows counts) {}

    @Provide
    Arbitrary<Random> seeds() {
        return Arbitraries.randomValue(random -> new Random(random.nextLong()));
    }

    @Property(seed = "1", tries = 10, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    @StatisticsReport(StatisticsReportMode.OFF)
    void damageAtAnyPositionCostsOnlyItsRow(@ForAll("seeds") Random random) throws IOException {
        for (String separator : SEPARATORS) {
            checkEveryDamage(RandomCsv.of(random, separator, true), random);
            checkEveryDamage(RandomCsv.of(random, separator, false), random);
        }

        Statistics.label("rejected").coverage(share -> share.check(true).percentage(percent -> percent > 70));
        Statistics.label("others kept").coverage(share -> share.check(true).percentage(percent -> percent > 90));
        Statistics.label("caught").coverage(kinds -> {
            for (String kind : List.of("separator added", "separator removed", "quote added", "quote removed")) {
                kinds.check(kind).count(count -> count > 50);
            }
        });
    }

    /** The only way in which the rules let damage cost another row: the next quote looks like the open cell's end. */
    @Test
    void anOpenQuoteTakesInTheRowsUpToACellThatStartsWithASeparator() {
        Conversion result = Brief.convert(
                "parser: {columns: [{name: a}, {name: b}]}", "a,b / 1,\"open / 2,plain / 3,\",x\" / 4,last");

        assertThat(result.errors()).containsExactly("2 row-too-long");
        assertThat(result.text("rejects.csv")).isEqualTo("a,b\n1,\"open\n2,plain\n3,\",x\"\n");
        assertThat(result.rows()).containsExactly("{'a':'4','b':'last'}");
    }

    private static void checkEveryDamage(RandomCsv csv, Random random) throws IOException {
        Path folder = Files.createTempDirectory("feedmill-test");
        try {
            Engine engine = new Engine(
                    Plan.load(Files.writeString(folder.resolve("template.yaml"), csv.template())),
                    new Tuning(1, 1 + random.nextInt(200), 1 + random.nextInt(400), 100, 1 << 20));
            for (Damage damage : csv.damages()) {
                String text = csv.above() + damage.row() + csv.below();
                check(csv, damage, text, run(engine, text, folder));
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static void check(RandomCsv csv, Damage damage, String text, Result actual) {
        List<Cut> records = SpecReader.read(text, csv.separator());
        assertThat(actual).as("%s in%n%s", damage.kind(), text).isEqualTo(bySpec(csv, text, records));

        // The other rows are compared with what was written, so that no mistake in the oracle can hide a loss.
        assertThat(actual.rows().stream().limit(csv.victim()))
                .as("the rows above in%n%s", text)
                .isEqualTo(trimmed(csv.rows().subList(0, csv.victim())));
        int victimEnd = text.length() - csv.below().length();
        boolean runsOn = records.stream().anyMatch(cut -> cut.start() < victimEnd && cut.end() > victimEnd);
        if (runsOn) {
            assertThat(nextQuoteLooksLikeAnEnd(csv))
                    .as("a loss is forced in%n%s", text)
                    .isTrue();
        } else {
            assertThat(actual.rows().stream()
                            .skip(Math.max(
                                    0, actual.rows().size() - csv.rowsBelow().size())))
                    .as("the rows below in%n%s", text)
                    .isEqualTo(trimmed(csv.rowsBelow()));
        }

        Statistics.label("others kept").collect(!runsOn);
        Statistics.label("rejected").collect(!actual.faults().isEmpty());
        Statistics.label("caught").collect(actual.faults().isEmpty() ? "none" : damage.kind());
    }

    /** Whether the next quoted cell starts with a separator or a line break, past any quotes and then blanks. */
    private static boolean nextQuoteLooksLikeAnEnd(RandomCsv csv) {
        return csv.rowsBelow().stream()
                .flatMap(List::stream)
                .filter(cell -> csv.isQuoted(cell) && !cell.matches("\"*"))
                .limit(1)
                .anyMatch(cell -> cell.matches("(?s)\"* *(\r|\n|" + Pattern.quote(csv.separator()) + ").*"));
    }

    private static Result bySpec(RandomCsv csv, String text, List<Cut> records) {
        List<List<String>> rows = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        int skipped = 1;
        for (Cut cut : records.subList(1, records.size())) {
            List<String> cells = cut.cells().stream().map(String::strip).toList();
            long line = 1
                    + LINE_BREAK
                            .matcher(text.substring(0, cut.start()))
                            .results()
                            .count();
            int width = csv.columns().size();
            if (cut.badQuote()) {
                faults.add(line + " bad-quote");
            } else if (cells.stream().allMatch(String::isEmpty)) {
                skipped++;
            } else if (cells.size() != width) {
                // One damaged row is never most of the rows, so even an empty cell at its end is too many.
                faults.add(line + (cells.size() < width ? " row-too-short" : " row-too-long"));
            } else if (IntStream.range(0, width)
                    .allMatch(at -> csv.columns().get(at).reads(cells.get(at)))) {
                rows.add(cells);
            } else {
                faults.add(line + " bad-value");
            }
        }
        return new Result(rows, faults, new Report.Rows(rows.size(), faults.size(), skipped));
    }

    private static Result run(Engine engine, String text, Path folder) throws IOException {
        Path spool = Files.createTempDirectory(folder, "spool");
        Path input = Files.writeString(spool.resolveSibling(spool.getFileName() + ".csv"), text);
        Report report = engine.run(Job.of(input, Job.factsOf("input.csv", "id"), progress -> true), spool)
                .report();
        return new Result(
                lines(spool.resolve("rows.ndjson")).stream()
                        .map(row -> row.valueStream().map(DamagedRowTest::cell).toList())
                        .toList(),
                lines(spool.resolve("errors.ndjson")).stream()
                        .map(error -> error.path("line").asString() + " "
                                + error.get("code").asString())
                        .distinct()
                        .toList(),
                report.rows());
    }

    private static String cell(JsonNode value) {
        return value.isNull() ? "" : value.asString();
    }

    private static List<JsonNode> lines(Path file) throws IOException {
        return Files.exists(file)
                ? Files.readAllLines(file).stream().map(Conversion::parse).toList()
                : List.of();
    }

    private static List<List<String>> trimmed(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(String::strip).toList())
                .toList();
    }
}

package org.feedmill.bench.wide;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.feedmill.bench.Benchmark;
import org.feedmill.bench.Choice;
import org.feedmill.bench.Entrant;
import org.feedmill.bench.Layout;
import org.feedmill.bench.MarkdownReport;
import org.feedmill.bench.Race;
import org.feedmill.bench.Results;

/** Races the {@link Cases}, and sets each one's time for a byte of input against that of plain CSV. */
public record WideBenchmark(Layout layout, int rows) implements Benchmark {
    private static final List<String> NOTES = List.of(
            "Every run gave the values and the count of rejects that the generator expects.",
            "A feed's time includes starting Camel and the ledger. The servers share the machine; PostgreSQL does not sync.");

    @Override
    public String name() {
        return "wide";
    }

    @Override
    public List<String> contenderNames() {
        return new Cases(layout, rows).all().stream().map(Case::name).toList();
    }

    @Override
    public String run(Choice choice) throws IOException, InterruptedException {
        List<Case> cases = choice.among(new Cases(layout, rows).all(), Case::name);
        List<Entrant> entrants = new ArrayList<>();
        Map<String, Long> bytes = new HashMap<>();
        for (Case each : cases) {
            Entrant entrant = each.setup().enter(each.name());
            entrants.add(entrant);
            bytes.put(each.name(), unpackedSize(entrant.input()));
        }
        Results results = new Race(layout.data()).run(entrants, choice.runsOr(Choice.USUAL_RUNS));
        String title = String.format(Locale.ROOT, "Other inputs, rules, outputs and targets, %,d calls", rows);
        return MarkdownReport.section(title, table(cases, bytes, results), NOTES, results.rounds());
    }

    private static String table(List<Case> cases, Map<String, Long> bytes, Results results) {
        Function<String, Double> nanosPerByte =
                name -> results.median(name) * 1e9 / Objects.requireNonNull(bytes.get(name));
        StringBuilder table = new StringBuilder(
                        "| case | name | input MB | seconds | min-max | ns / byte | / plain |\n")
                .append("|---|---|--:|--:|--:|--:|--:|\n");
        for (Case each : cases) {
            double cost = nanosPerByte.apply(each.name());
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %s | %,.1f | %s | %.1f | %s |\n",
                    each.description(),
                    each.name(),
                    Objects.requireNonNull(bytes.get(each.name())) / 1e6,
                    results.timeCells(each.name()),
                    cost,
                    bytes.containsKey(Cases.PLAIN)
                            ? String.format(Locale.ROOT, "%.2fx", cost / nanosPerByte.apply(Cases.PLAIN))
                            : ""));
        }
        return table.toString();
    }

    private static long unpackedSize(Path input) throws IOException {
        if (!input.toString().endsWith(".gz")) {
            return Files.size(input);
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(input))) {
            return in.transferTo(OutputStream.nullOutputStream());
        }
    }
}

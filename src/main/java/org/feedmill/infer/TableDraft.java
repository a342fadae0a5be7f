package org.feedmill.infer;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.feedmill.ImportError;
import org.feedmill.parse.Headings;

/** What the template says of one table. A trial import may show that it must say more. */
final class TableDraft {
    private static final Pattern LINE = Pattern.compile("\\R");

    final List<String> sheets;
    final TableSurvey survey;

    private final Outline outline;
    private final Map<Integer, Guess> overruled = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Set<SampleRow> wrongTotals = new LinkedHashSet<>();

    /** A text file's one sheet is named by empty text. */
    TableDraft(Outline outline, List<String> sheets) {
        this.outline = outline;
        this.sheets = sheets;
        this.survey = new TableSurvey(outline.headings());
    }

    /** Whether its sheet has just a line of text, and no rows. */
    boolean isNote() {
        return outline.header() != null
                && outline.header().filled() == 1
                && survey.columns.stream().allMatch(ColumnSurvey::isEmpty);
    }

    /** Changes so that this error of the trial goes away, and says whether it could. */
    boolean heed(ImportError error) {
        Optional<SampleRow> totals =
                survey.totals.stream().filter(row -> row.line() == error.line()).findFirst();
        if (totals.isPresent()) {
            return wrongTotals.add(totals.get());
        }
        Integer position = positions.get(error.column());
        return position != null
                && error.value() != null
                && overruled.putIfAbsent(
                                position,
                                Guess.text("Text, since '" + error.value() + "' on line " + error.line()
                                        + " would be rejected."))
                        == null;
    }

    void write(YamlText yaml, ColumnSurvey.Conventions conventions) {
        IntFunction<Guess> guesses = position -> overruled.getOrDefault(
                position, survey.columns.get(position).guess(Hint.of(heading(position)), conventions));
        yaml.comment(outline.doubt());
        List<SampleRow> above = outline.above();
        if (outline.header() == null) {
            yaml.entry("header", "false");
        } else if (!above.isEmpty()) {
            yaml.comment("The header is on line " + outline.header().line() + ". What stands above it is skipped.");
        }
        if (survey.hasShortRows()) {
            yaml.comment("Some rows end early. Without this, they would be rejected.");
            yaml.entry("shortRows", "pad");
        }
        Map<String, String> skips = new LinkedHashMap<>();
        BiConsumer<SampleRow, String> skip =
                (row, why) -> skips.putIfAbsent(row.pattern(), "Line " + row.line() + " " + why);
        if (outline.header() == null) {
            above.forEach(row -> skip.accept(row, "stands above the data."));
        }
        outline.units().forEach(row -> skip.accept(row, "has units or more headings."));
        survey.subtotals.forEach((pattern, line) ->
                skips.put(pattern, "Line " + line + " looks like totals. Rows that are skipped so are not checked."));
        wrongTotals.forEach(row -> skip.accept(row, "looks like totals, but does not have the sums of the columns."));
        // An import takes totals for data if their figures stand in columns of text.
        survey.totals.stream()
                .filter(row -> row.values().stream()
                        .anyMatch(position -> position < survey.columns.size()
                                && guesses.apply(position).isText()))
                .forEach(row -> skip.accept(row, "looks like totals."));
        survey.footers.forEach(row -> skip.accept(row, "stands below the data."));
        if (!skips.isEmpty()) {
            yaml.nest(
                    "skip",
                    () -> skips.forEach((pattern, why) -> {
                        yaml.comment(why);
                        yaml.item(pattern);
                    }));
        }
        yaml.nest("columns", () -> writeColumns(yaml, guesses));
    }

    private void writeColumns(YamlText yaml, IntFunction<Guess> guesses) {
        List<String> headings = outline.headings();
        Map<String, Long> uses = headings.stream().collect(Collectors.groupingBy(Headings::key, Collectors.counting()));
        Labels labels = new Labels(Set.of());
        // A made-up name must not be another column's heading.
        List<String> names = IntStream.range(0, survey.columns.size())
                .mapToObj(position -> labels.next(heading(position), "column", position + 1))
                .toList();
        for (int position = 0; position < names.size(); position++) {
            String heading = heading(position);
            String name = names.get(position);
            ColumnSurvey cells = survey.columns.get(position);
            if (heading.isEmpty() && cells.isEmpty() && outline.header() != null) {
                continue;
            }
            Map<String, Object> column = new LinkedHashMap<>(Map.of("name", name));
            boolean standsTwice = !heading.isEmpty() && uses.getOrDefault(Headings.key(heading), 0L) > 1;
            if (standsTwice || (!heading.isEmpty() && !Headings.key(heading).equals(Headings.key(name)))) {
                String unbroken = LINE.matcher(heading).replaceAll(" ");
                column.put("header", Headings.key(unbroken).equals(Headings.key(heading)) ? unbroken : heading);
            }
            if (standsTwice || (heading.isEmpty() && outline.header() != null)) {
                column.put("at", String.valueOf(position + 1));
            }
            Guess guess = guesses.apply(position);
            column.putAll(guess.content(name, labels));
            if (!cells.nullsOf(guess).isEmpty()) {
                column.put("nulls", cells.nullsOf(guess));
            }
            if (!guess.isText()) {
                positions.put(name, position);
            }
            yaml.comment(guess.note());
            yaml.item(column);
        }
    }

    private String heading(int position) {
        return outline.header() == null ? "" : outline.header().cell(position);
    }
}

package org.feedmill.fuzz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.template.Plan;

/** Any bytes under a parser that is built from choices: records, flows, lists, checks and rules, nested in one another. */
public final class GrammarFuzzer {
    private static final int DEEPEST = 3;

    private final Picks picks;
    private final boolean isFixed;
    private final List<String> numbers = new ArrayList<>(List.of("1", "index", "line"));
    private final List<String> texts = new ArrayList<>(List.of("'x'"));
    private final List<String> kinds = new ArrayList<>();
    private int names;
    private int position;

    private GrammarFuzzer(Picks picks) {
        this.picks = picks;
        this.isFixed = picks.below(3) == 2;
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        Optional<Plan> plan = Templates.load(new GrammarFuzzer(picks).template());
        if (plan.isPresent()) {
            new CheckedImport(plan.get(), picks.content()).runWholeAndInPieces(picks.smallTuning());
        }
    }

    private String template() {
        String parser =
                picks.of("", "shortRows: pad, ", "trim: false, ") + (picks.below(2) == 0 ? table() : records(0));
        return """
                tokenizer: {%s}
                parser: {%s}
                converter: [%s]
                output: {format: %s}
                errors: {maxRejected: 100%%}
                limits: {columns: 30, digits: 50}
                """.formatted(
                        isFixed ? "type: fixed" : "cellSeparator: ','",
                        parser,
                        some(this::dataset),
                        picks.of("ndjson", "csv", "xml"));
    }

    private String table() {
        kinds.add("rows");
        return "header: %s, columns: [%s]".formatted(picks.of("false", "true"), some(() -> column("rows", 0)));
    }

    private String records(int depth) {
        return "records: [%s]".formatted(some(() -> record(depth)));
    }

    private String record(int depth) {
        String name = "r" + kinds.size();
        String mark = kinds.size() % 10 + "";
        kinds.add(name);
        position = 1;
        return "{name: %s, occurs: %s, %s columns: [{at: 1, is: %s}, %s], %s}"
                .formatted(
                        name,
                        picks.of("0..", "0..1", "1", "1.."),
                        sometimes("when", "B"),
                        mark,
                        some(() -> column(name, 0)),
                        depth < DEEPEST && picks.below(3) == 1 ? records(depth + 1) : "");
    }

    private String column(String kind, int depth) {
        String name = "c" + names++;
        String at = isFixed ? "at: %d-%d,".formatted(position + 1, position += 2) : "";
        return "{name: %s, %s %s}"
                .formatted(
                        name,
                        at,
                        switch (depth < DEEPEST ? picks.below(8) : 0) {
                            case 2 ->
                                "flows: {1: [%s], 2: [%s], '': []}"
                                        .formatted(some(() -> column(kind, depth + 1)), column(kind, depth + 1));
                            case 3 -> repeat(name) + value(name, name);
                            case 4 -> repeat(name) + "columns: [%s]".formatted(some(() -> column(name, depth + 1)));
                            case 5 -> "oneOf: [%s]".formatted(some(() -> piece(kind)));
                            case 6 -> "split: '(.?)(.+)?', parts: [%s, %s]".formatted(piece(kind), piece(kind));
                            default -> value(kind, name);
                        });
    }

    private String repeat(String list) {
        String count = picks.below(4) == 3 ? expression("N") : picks.of("2", "rest", "0");
        kinds.add(list);
        return "repeat: " + count + ", ";
    }

    private String piece(String kind) {
        String name = "c" + names++;
        return "{name: %s, %s}".formatted(name, value(kind, name));
    }

    private String value(String kind, String name) {
        String type = picks.of("integer", "text", "decimal");
        boolean isText = type.equals("text");
        (isText ? texts : numbers).addAll(List.of(kind + "." + name, name));
        return "type: %s, %s %s"
                .formatted(
                        type,
                        picks.of("", "unique: true,", "required: true,", "default: 1,"),
                        sometimes("equals", isText ? "S" : "N"));
    }

    private String dataset() {
        return "{dataset: d%d, from: %s, %s rules: [%s]}"
                .formatted(names++, picks.of(kinds), sometimes("where", "B"), some(this::rule));
    }

    private String rule() {
        String name = "f" + names++;
        return switch (picks.below(4)) {
            case 0 -> "{set: %s, value: 1}".formatted(name);
            case 1 ->
                "{set: %s, lookup: %s, match: {%s: %s}, take: %3$s}"
                        .formatted(name, picks.of(kinds), numbers.getLast(), picks.of(numbers));
            default -> "{set: %s, expr: %s}".formatted(name, expression(picks.of("N", "S")));
        };
    }

    private String sometimes(String key, String type) {
        return picks.below(4) == 1 ? key + ": " + expression(type) + "," : "";
    }

    private String expression(String type) {
        return Templates.quoted(new PickedExpression(picks, numbers, texts, kinds).fill(type));
    }

    private String some(Supplier<String> item) {
        return Stream.generate(item).limit(1 + picks.below(3)).collect(Collectors.joining(", "));
    }
}

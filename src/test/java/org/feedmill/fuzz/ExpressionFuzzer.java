package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import org.feedmill.template.Plan;

/** Any text as an expression, in each place that takes one. If it loads, it is worked out for usual, extreme and null values. */
public final class ExpressionFuzzer {
    private static final String TEMPLATE = """
            tokenizer: {cellSeparator: ","}
            parser:
              decimalMark: "."
              records:
                - name: h
                  columns: [{is: H}, {name: k}]
                  records:
                    - name: r
                      when: %s
                      columns:
                        - {is: R}
                        - {name: s}
                        - {name: i, type: integer}
                        - {name: n, type: decimal, %s}
                        - {name: b, type: boolean}
                        - {name: d, type: date}
                        - {name: t, type: time}
                        - {name: dt, type: datetime}
                        - {name: p, type: duration}
                        - {name: e, type: enum, values: [in, out]}
                        - {name: l, type: integer, repeat: %s}
            converter: [{dataset: out, from: r, where: %s, rules: [{set: x, %s}]}]
            errors: {maxRejected: 100%%}
            limits: {patternSteps: 100000, columns: 100}
            """;

    private static final byte[] ROWS = """
            H,one
            R,text,3,1.50,yes,2024-02-29,08:05,2024-03-31T02:30,1:02:03,in,1,2
            R,ß😀İ,-9223372036854775808,-1E300,no,0001-01-01,00:00,0001-01-01T00:00+18:00,PT0.000000001S,out
            H,
            R,,,,,,,,,
            R,0,9223372036854775807,1E-300,1,9999-12-31,23:59:59.999999999,9999-12-31T23:59:59Z,PT2000000H,in,9223372036854775807,1
            R,2024-01-01,0,0,0,1970-01-01,12:00,1969-12-31T23:59,0,in,0
            """.getBytes(UTF_8);

    private ExpressionFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        String place = picks.of("expr", "text", "where", "equals", "when", "repeat");
        String given = Templates.quoted(picks.text());
        Optional<Plan> plan = Templates.load(
                switch (place) {
                    case "where" -> TEMPLATE.formatted("true", "", "rest", given, "value: x");
                    case "equals" -> TEMPLATE.formatted("true", "equals: " + given, "rest", "true", "value: x");
                    case "when" -> TEMPLATE.formatted(given, "", "rest", "true", "value: x");
                    case "repeat" -> TEMPLATE.formatted("true", "", given, "true", "value: x");
                    default -> TEMPLATE.formatted("true", "", "rest", "true", place + ": " + given);
                });
        if (plan.isPresent()) {
            new CheckedImport(plan.get(), ROWS).run(CheckedImport.ONE_BATCH);
        }
    }
}

package org.feedmill.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.feedmill.engine.Tuning;
import org.feedmill.template.Plan;

/** Any bytes as a delimited file, in any dialect and under several kinds of parser. */
public final class DelimitedFuzzer {
    private static final List<String> PARSERS = List.of(
            "{columns: [{name: a}, {name: b, type: decimal}, {name: c, type: date, optional: true}]}",
            "{header: false, columns: [{name: cells, repeat: rest}]}",
            "{header: false, shortRows: pad, skip: '^x', columns: [{name: a, unique: true}, {name: b, type: integer}]}",
            """
            {fileValues: [{name: n, find: 'n=(\\d+)', type: integer, equals: count(one), optional: true},
                          {name: title, cell: B1, optional: true}],
             tables: [{name: one, columns: [{name: a}, {name: b, type: decimal}]},
                      {name: two, optional: true, columns: [{name: c}, {name: d, type: duration}]}]}""",
            """
            {tables: [{name: one, header: false, columns: [{name: a}, {name: b, type: integer}]},
                      {name: two, header: false, optional: true, columns: [{name: c, type: date}]},
                      {name: three, optional: true, columns: [{name: d}, {name: e}]}]}""",
            """
            {columns: [{name: a, flows: {x: [{name: x, type: integer}], y: [{name: y}, {name: z}], "": []}},
                       {name: n, type: integer}, {name: r, type: decimal, repeat: n},
                       {name: b, split: '(.*)-(.*)', parts: [{name: p}, {name: q, type: integer}], optional: true}]}""",
            """
            {records: [{name: head, columns: [{is: H}, {name: key}], records: [
                {name: item, columns: [{is: I}, {name: amount, type: decimal}, {name: more, repeat: rest}]},
                {name: end, occurs: 0..1, columns: [{is: T}, {name: total, type: decimal, equals: sum(item.amount)}]}]}]}""",
            "{columns: [{name: a, required: true}]}",
            "{columns: [{name: a}, {name: b, at: 3, type: integer}, {name: r, header: r1, type: integer, repeat: rest}]}");

    private DelimitedFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        String parser = picks.of(PARSERS);
        String tokenizer = picks.of(
                        "",
                        "cellSeparator: ',',",
                        "cellSeparator: ';',",
                        "cellSeparator: \"\\t\",",
                        "cellSeparator: ' ',",
                        "cellSeparator: '||',",
                        "cellSeparator: '¦',",
                        "cellSeparator: '~,',")
                + picks.of(
                        "",
                        "recordSeparator: '~',",
                        "recordSeparator: \"\\r\\n\",",
                        "recordSeparator: '|||',",
                        "recordSeparator: {pattern: '/\\s*(?=\\w,|\\z)'},",
                        "recordSeparator: {pattern: '(?<=;)\\n|~+'},",
                        "recordSeparator: {pattern: '(?m)\\b$\\n?'},")
                + picks.of("", "quote: none,", "quote: \"'\",", "quote: '«',")
                + picks.of("", "escape: '\\',", "escape: '¬',")
                + picks.of("", "comment: '#',", "comment: '//',")
                + picks.of("", "continuation: '^88,',", "continuation: '^\\+',", "continuation: '^(?![A-Z])',")
                + picks.of("", "tableSeparator: '',", "tableSeparator: '--',")
                + picks.of(
                        "",
                        "encoding: windows-1250",
                        "encoding: UTF-16LE",
                        "encoding: Shift_JIS",
                        "encoding: IBM037",
                        "encoding: ISO-2022-JP",
                        "encoding: UTF-32",
                        "encoding: GB18030",
                        "encoding: CESU-8");
        String limits = picks.of("", "recordSize: 24,", "columns: 4,");
        Tuning pieces = picks.smallTuning();
        Optional<Plan> plan = Templates.load("""
                tokenizer: {type: delimited, %s}
                parser: %s
                errors: {maxRejected: 100%%}
                limits: {%s}
                """.formatted(tokenizer, parser, limits));
        if (plan.isPresent()) {
            new CheckedImport(plan.get(), picks.content()).runWholeAndInPieces(pieces);
        }
    }
}

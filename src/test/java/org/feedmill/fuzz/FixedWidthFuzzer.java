package org.feedmill.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.feedmill.engine.Tuning;
import org.feedmill.template.Plan;

/** Any bytes as a fixed-width file: a plain table, rows of varying shape, or records with totals. */
public final class FixedWidthFuzzer {
    private static final List<String> SECTIONS = List.of(
            "parser: {columns: [{name: a, at: 1-3}, {name: b, at: 4-8, type: decimal}, {name: c, at: 2-5}]}",
            """
            parser:
              header: '^=='
              skip: '^9{4}'
              fileValues: [{name: n, find: 'n=(\\d+)', type: integer, equals: count(rows)}]
              columns:
                - {name: kind, at: 1, flows: {x: [{name: day, at: 2-7, type: date, format: yyMMdd}], y: []}}
                - {name: n, at: 8, type: integer}
                - {name: months, at: 9-10, type: decimal, implied: 1, repeat: n}
            """,
            """
            parser:
              shortRows: pad
              header: true
              columns:
                - {name: a, at: 1-2, unique: true}
                - {name: fees, repeat: rest, columns: [{name: code, at: 3}, {name: cents, at: 4-5, type: integer}]}
            """,
            """
            parser:
              records:
                - {name: first, occurs: 0..1, columns: [{at: 1, is: F}, {name: n, at: 2-3, type: integer, equals: count(batch)}]}
                - name: batch
                  occurs: 1..
                  columns: [{at: 1, is: B}, {name: key, at: 2-4}]
                  records:
                    - name: entry
                      columns: [{at: 1, is: E}, {name: way, at: 2}, {name: amount, at: 3-8, type: decimal}]
                      records: [{name: memo, occurs: 0..2, columns: [{at: 1, is: M}, {name: text, at: 2-8}]}]
                    - name: control
                      occurs: 0..1
                      columns:
                        - {at: 1, is: C}
                        - {name: debits, at: 2-8, type: decimal, equals: "sum(entry.amount where entry.way = 'D')"}
            converter:
              - dataset: entries
                from: entry
                where: way != 'X'
                rules:
                  - {set: key, from: batch.key}
                  - {set: share, expr: "amount / sum(entry.amount where entry.way = way)"}
                  - {set: larger, expr: "count(entry where entry.amount > amount)"}
                  - {set: memos, expr: "join(' ', memo.text)"}
            """,
            """
            parser:
              records:
                - name: head
                  when: count(line) = coalesce(sum(head.n), 0)
                  columns: [{name: n, at: 1-2, type: integer}]
                  records: [{name: line, when: count(line) < head.n, columns: [{name: at, at: 1-8, type: time}]}]
            """);

    private FixedWidthFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        String sections = picks.of(SECTIONS);
        String tokenizer = picks.of("", "recordLength: 8,", "recordLength: 1,", "recordLength: 13,")
                + picks.of("", "unit: bytes,")
                + picks.of(
                        "",
                        "recordSeparator: '~',",
                        "recordSeparator: \"\\r\\n\",",
                        "recordSeparator: '¦¦',",
                        "recordSeparator: {pattern: '\\s*/\\n?'},")
                + picks.of("", "comment: '#',", "comment: '¬¬',")
                + picks.of("", "tableSeparator: '',", "tableSeparator: '--',")
                + picks.of(
                        "",
                        "encoding: windows-1250",
                        "encoding: UTF-16BE",
                        "encoding: Shift_JIS",
                        "encoding: IBM037",
                        "encoding: GB18030",
                        "encoding: EUC-KR",
                        "encoding: UTF-32LE");
        String limits = picks.of("", "recordSize: 16,", "columns: 2,", "compared: 3,");
        Tuning pieces = picks.smallTuning();
        Optional<Plan> plan = Templates.load("""
                tokenizer: {type: fixed, %s}
                errors: {maxRejected: 100%%}
                limits: {%s}
                %s
                """.formatted(tokenizer, limits, sections));
        if (plan.isPresent()) {
            new CheckedImport(plan.get(), picks.content()).runWholeAndInPieces(pieces);
        }
    }
}

package org.feedmill.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.template.Plan;

/** Imports xlsx, xlsb and xls. The choices are the container, the template, and whether and how to read in small pieces too. */
public final class WorkbookFuzzer {
    private static final List<Plan> PLANS = Stream.of(
                    "tokenizer: {merged: fill}\nparser: {header: false, columns: [{name: a}, {name: b}, {name: c, repeat: rest}]}",
                    "tokenizer: {password: x}\nparser: {columns: [{name: a, type: decimal}, {name: b, type: datetime}, {name: c}]}",
                    """
                    tokenizer: {merged: fill, comment: '#', tableSeparator: '-'}
                    parser:
                      header: false
                      sheet: S
                      columns:
                        - {name: a, type: integer}
                        - {name: b, oneOf: [{name: d, type: date}, {name: t, type: time}, {name: f, type: boolean}]}
                        - {name: c, type: duration}""")
            // A few bytes can name a billionth row.
            .map(template -> Templates.load(template + "\nlimits: {unpackedSize: 128 KiB}")
                    .orElseThrow())
            .toList();

    private WorkbookFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        Container parts = new Container(picks.content());
        byte[] file = picks.below(2) == 0 ? parts.zip() : parts.ole();
        CheckedImport checked = new CheckedImport(PLANS.get(picks.below(PLANS.size())), file);
        if (picks.below(4) == 1) {
            checked.runWholeAndInPieces(picks.smallTuning());
        } else {
            checked.run(CheckedImport.ONE_BATCH);
        }
    }
}

package org.feedmill.fuzz;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.template.Plan;
import org.feedmill.testing.Packed;

/** Imports gzip and zip. The choices are the packing and the template. */
public final class ArchiveFuzzer {
    private static final List<Plan> PLANS = Stream.of(
                    "parser: {columns: [{name: a, type: integer}]}",
                    "tokenizer: {zip: sheets}\nparser: {columns: [{name: a, type: integer}]}",
                    "tokenizer: {zip: sheets}\nparser: {tables: [{name: t, sheet: one, columns: [{name: a, type: integer}]}]}")
            .map(template -> Templates.load(template + "\nlimits: {unpackedSize: 128 KiB, entries: 8}")
                    .orElseThrow())
            .toList();

    private ArchiveFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        Container parts = new Container(picks.content());
        byte[] file = switch (picks.below(3)) {
            case 0 -> parts.zip();
            case 1 -> parts.gzip();
            default -> Packed.gzip(parts.zip());
        };
        new CheckedImport(PLANS.get(picks.below(PLANS.size())), file).run(CheckedImport.ONE_BATCH);
    }
}

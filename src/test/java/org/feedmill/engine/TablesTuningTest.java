package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.feedmill.testing.Book;

/** Where a table ends depends on the rows after it, which may stand in another batch. */
class TablesTuningTest {
    private static final String TEMPLATE = """
            parser:
              tables:
                - {name: orders, columns: [{name: id, unique: true}, {name: city}, {name: amount, type: decimal}]}
                - {name: lines, optional: true, columns: [{name: sku}, {name: qty, type: integer}]}
            converter:
              - {dataset: orders, from: orders, rules: [{set: n, expr: index}]}
              - {dataset: lines, from: lines, rules: [{set: n, expr: index}]}
            """;
    private static final List<String> LINES = List.of(
            "",
            "",
            "",
            "Title,,",
            "Note",
            "Note,",
            "id,city,amount",
            "amount,id,city",
            "sku,qty",
            ",Total,5",
            "Total,5",
            "Grand Total,,5",
            "Total,Oslo,5",
            "Printed by,me,",
            "a,5",
            "b,x",
            "#,Oslo,5",
            "#,Rome,0",
            "1,Graz,x",
            "#,Bern,1.250");

    @Property(seed = "4", tries = 150)
    void resultsAreTheSameBytesForAnyTuning(
            @ForAll long seed, @ForAll boolean asWorkbook, @ForAll(supplier = AnyTuning.class) Tuning tuning)
            throws IOException {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of("Title", "id,city,amount", "0,Pisa,0.5"));
        for (int n = random.nextInt(120); n > 0; n--) {
            lines.add(LINES.get(random.nextInt(LINES.size())).replace("#", "n" + n));
        }
        Book book = Book.xlsx();
        for (int n = 0; asWorkbook && n < lines.size(); n++) {
            if (n > 3 && random.nextInt(30) == 0) {
                book.sheet("S" + n);
            }
            book.row((Object[]) lines.get(n).split(",", -1));
        }

        Map<String, String> results = AnyTuning.assertSameAsWhole(
                tuning,
                TEMPLATE,
                asWorkbook ? book.bytes() : String.join("\n", lines).getBytes(UTF_8));

        assertThat(results.get("orders.ndjson")).contains("Pisa");
    }
}

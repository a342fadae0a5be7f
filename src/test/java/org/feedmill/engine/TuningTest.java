package org.feedmill.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** No result may depend on how an import is cut up. */
class TuningTest {
    private static final String TEMPLATE = """
            tokenizer: {comment: "#", tableSeparator: "---", %s}
            parser:
              skip: ['^Page']
              fileValues: [{name: title, find: '^Title(.*)', optional: true}]
              columns:
                - {name: id, type: integer, unique: true}
                - {name: note, maxLength: 30}
                - {name: amount, type: decimal, max: 2000}
                - {name: day, type: date}
            converter:
              - {dataset: all}
              - {dataset: money, model: transaction, rules: [{set: date, from: day}]}
            output: {format: %s}
            """;
    private static final String[] NOTES = {
        "plain",
        "żółć 日本 😀",
        "\"a, \"\"b\"\"\"",
        "\"two\r\nlines\"",
        "3\" pipe",
        "=1+1",
        "",
        " \"x\" ",
        "a\\,b",
        "long ".repeat(40)
    };
    private static final String[] ODD_LINES = {
        "",
        ",,,",
        "# note",
        "Page 2",
        "id,note,amount,day",
        "1,\"open,2,",
        "1,2",
        "1,2,3,4,5",
        ",Total,5,",
        "day,amount,note,id\n04/13/2024,1,x,7\nid,note,amount,day",
        "---\nTitle\nid,note,amount,day",
        "---\nno table\n---\nid,note,amount,day"
    };

    @Property(seed = "4", tries = 300)
    void resultsAreTheSameBytesForAnyBufferSizeBatchSizeAndThreadCount(
            @ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning) throws IOException {
        Random random = new Random(fileSeed);
        String encoding = pick(random, "UTF-8", "UTF-8", "UTF-16LE", "GB18030");
        String template = TEMPLATE.formatted(
                "encoding: " + encoding + pick(random, "", ", escape: '\\'"), pick(random, "ndjson", "json", "csv"));
        byte[] bytes = file(random).getBytes(Charset.forName(encoding));
        if (random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) 0xDC;
        }

        AnyTuning.assertSameAsWhole(tuning, template, bytes);
    }

    @Property(seed = "9", tries = 100)
    void aLaterPartsTitleIsSeenAcrossBatches(@ForAll long fileSeed, @ForAll(supplier = AnyTuning.class) Tuning tuning)
            throws IOException {
        Random random = new Random(fileSeed);
        String template = "parser: {fileValues: [{name: no, cell: B1}], columns: [{name: a}, {name: b}]}";
        int lastNumber = 1 + random.nextInt(2);
        StringBuilder file = new StringBuilder();
        for (int number : new int[] {1, 1, lastNumber}) {
            file.append("No," + number + "\n" + "\n".repeat(random.nextInt(3)) + "Bank,x\na,b\n");
            file.append("x,y\n".repeat(1 + random.nextInt(30)));
        }

        Map<String, String> results =
                AnyTuning.assertSameAsWhole(tuning, template, file.toString().getBytes(StandardCharsets.UTF_8));

        assertThat(results.get("report.json")).contains(lastNumber == 1 ? "delivered" : "but '2' above the rows");
    }

    private static String file(Random random) {
        String lineEnd = pick(random, "\n", "\r\n", "\r");
        int rows = random.nextInt(250);
        int rarely = 20 + random.nextInt(400);
        int trailingSeparators = random.nextInt(11);
        String dayProof = pick(random, "13/04/2024", "04/13/2024", "04/13/2024");
        String markProof = pick(random, "2.5", "\"2,5\"");
        StringBuilder text = new StringBuilder(pick(random, "", "Title\n\n"))
                .append("id,note,amount,day")
                .append(lineEnd);
        for (int row = 0; row < rows; row++) {
            if (random.nextInt(12) == 0) {
                text.append(random.nextInt(40) == 0 ? "Title 2\n\nid,note,amount,day" : pick(random, ODD_LINES));
            } else {
                text.append(String.join(
                        ",",
                        String.valueOf(random.nextInt(1000)),
                        pick(random, NOTES),
                        random.nextInt(rarely) == 0
                                ? markProof
                                : random.nextInt(2000) == 0
                                        ? "1E9999"
                                        : pick(random, "1.234", "7", "3.000", "8", "x", ""),
                        random.nextInt(rarely) == 0 ? dayProof : pick(random, "03/04/2024", "2024-01-31")));
                text.append(random.nextInt(10) < trailingSeparators ? "," : "");
            }
            text.append(lineEnd);
        }
        return text.append(pick(random, "", ",Total,5,", ",Sum,," + lineEnd.repeat(30)))
                .toString();
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}

package org.feedmill.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.template.Plan;
import org.feedmill.testing.Folders;

/** No result may depend on how an import is cut up. */
class TuningTest {
    private static final String TEMPLATE = """
            tokenizer: {comment: "#", tableSeparator: "---", %s}
            parser:
              skip: ['^Page']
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
            @ForAll long fileSeed,
            @ForAll @IntRange(min = 1, max = 5) int threads,
            @ForAll @IntRange(min = 1, max = 300) int readSize,
            @ForAll @IntRange(min = 1, max = 2000) int batchBytes,
            @ForAll @IntRange(min = 1, max = 400) int batchCells,
            @ForAll boolean tinyHeap)
            throws IOException {
        Random random = new Random(fileSeed);
        Path folder = Files.createTempDirectory("feedmill-test");
        try {
            String encoding = pick(random, "UTF-8", "UTF-8", "UTF-16LE", "GB18030");
            Plan plan = Plan.load(Files.writeString(
                    folder.resolve("template.yaml"),
                    TEMPLATE.formatted(
                            "encoding: " + encoding + pick(random, "", ", escape: '\\'"),
                            pick(random, "ndjson", "json", "csv"))));
            byte[] bytes = file(random).getBytes(encoding);
            if (random.nextInt(10) == 0) {
                bytes[random.nextInt(bytes.length)] = (byte) 0xDC;
            }
            Path input = Files.write(folder.resolve("input.csv"), bytes);

            Map<String, String> whole =
                    results(plan, new Tuning(1, 1 << 20, 1 << 20, 1 << 20, 1 << 24), input, "whole");
            Map<String, String> cutUp = results(
                    plan, new Tuning(threads, readSize, batchBytes, batchCells, tinyHeap ? 0 : 1 << 24), input, "cut");

            assertThat(cutUp).containsOnlyKeys(whole.keySet()).containsKey("report.json");
            whole.forEach((name, text) -> assertThat(cutUp.get(name)).as(name).isEqualTo(text));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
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
                text.append(pick(random, ODD_LINES));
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

    private static Map<String, String> results(Plan plan, Tuning tuning, Path input, String spoolName)
            throws IOException {
        Path spool = Files.createDirectory(input.resolveSibling(spoolName));
        new Engine(plan, tuning).run(input, "input.csv", "id", spool);
        Map<String, String> results = new TreeMap<>();
        for (String name : Folders.names(spool)) {
            String text = Files.readString(spool.resolve(name), StandardCharsets.ISO_8859_1);
            results.put(name, name.equals("report.json") ? text.substring(0, text.indexOf("\"timings\"")) : text);
        }
        return results;
    }
}

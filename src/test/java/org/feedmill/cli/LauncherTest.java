package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.feedmill.testing.Command;
import org.feedmill.testing.Folders;
import org.feedmill.testing.Packed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./feedmill} as a real process, started in another folder. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final Path LAUNCHER = Path.of("feedmill").toAbsolutePath();

    private final Map<String, String> environment = new HashMap<>();
    private Path launcher = LAUNCHER;

    @TempDir
    Path folder;

    private Process start(String javaOptions, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                        .toList())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment().putAll(environment);
        builder.environment().put("JAVA_OPTS", javaOptions);
        return builder.start();
    }

    private Command run(String javaOptions, String... arguments) throws IOException, InterruptedException {
        Process process = start(javaOptions, arguments);
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Command(
                process.exitValue(),
                Files.readString(folder.resolve("stdout")),
                Files.readString(folder.resolve("stderr")));
    }

    @Test
    void theFirstRunShowsAResultAndSaysWhereToDropFilesAndTheSecondRepeatsNothing() throws Exception {
        Command first = run("", "run", "--once");
        Command second = run("", "run", "--once");

        assertThat(first.out())
                .contains("Drop files into " + folder.toRealPath().resolve("data/calls/inbox"))
                .contains("sample.csv: partial, 7 accepted, 3 rejected", "sample.txt: delivered, 4 accepted");
        assertThat(Folders.contents(folder.resolve("data/nacha/out")))
                .singleElement()
                .asString()
                .hasLineCount(6);
        assertThat(Folders.contents(folder.resolve("data/statement/out")))
                .singleElement()
                .asString()
                .hasLineCount(8);
        assertThat(String.join("", Folders.contents(folder.resolve("data/orders/out"))))
                .hasLineCount(9)
                .contains("\"day\":\"2024-03-04\",\"customer\":\"Example Books\",\"postcode\":\"01067\"");
        assertThat(Folders.contents(folder.resolve("data/orders-xml/out")))
                .singleElement()
                .asString()
                .contains("<Order id=\"1001\" amount=\"59.90\" items=\"12\">");
        assertThat(second.exit()).isZero();
        assertThat(Folders.contents(folder.resolve("data/calls/out")))
                .singleElement()
                .asString()
                .startsWith(
                        "{\"source\":\"+48601000001\",\"target\":\"+48502000002\",\"at\":\"2024-03-01T08:15:04+01:00\"");
    }

    @Test
    void standardOutputHasOnlyDataAndAConversionLoadsOnlyTheLibrariesItNeeds() throws Exception {
        Files.writeString(folder.resolve("t.yaml"), "parser: {columns: [{name: title}]}");
        Files.writeString(folder.resolve("a b.csv"), "TITLE\nżółć\n");

        Command command = run(
                "-XX:+UseG1GC -XX:AOTMode=off -Duser.language=tr -Xlog:class+load:file=classes.log",
                "convert",
                "-t",
                "t.yaml",
                "a b.csv");

        assertThat(command.out()).isEqualTo("{\"title\":\"żółć\"}\n");
        assertThat(folder.resolve("classes.log"))
                .content()
                .contains("org.feedmill.engine")
                .doesNotContain(
                        "org.apache.camel",
                        "io.vertx",
                        "org.apache.poi",
                        "com.google.i18n",
                        "commons.validator",
                        "saxon");
    }

    @Test
    void aBuildTakesNoFileOfAnExampleThatHasBecomeARealFeed() throws Exception {
        Path checkout = folder.resolve("check out");
        for (String part : List.of(".mvn", "routes", "src/main")) {
            FileUtils.copyDirectory(
                    LAUNCHER.resolveSibling(part).toFile(),
                    checkout.resolve(part).toFile());
        }
        Files.copy(LAUNCHER.resolveSibling("pom.xml"), checkout.resolve("pom.xml"));
        launcher = Files.copy(LAUNCHER, checkout.resolve("feedmill"), StandardCopyOption.COPY_ATTRIBUTES);
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.copy(checkout.resolve("routes/calls/sample.csv"), inbox.resolve("partner.csv"));
        Files.writeString(
                checkout.resolve("routes/calls/feed.yaml"), "from: file:" + inbox + "\nto: file:out\nsettle: 0s\n");

        assertThat(run("", "--help").exit()).isZero();

        assertThat(checkout.resolve("target/launcher/lib/run.aot")).exists();
        assertThat(inbox.toFile().list()).containsExactly("partner.csv");
    }

    @Test
    void anOlderJavaIsToldWhichIsNeeded() throws Exception {
        assertThat(run("", "--version").out()).matches("Feedmill \\d\\S+ on Java \\S+\n");
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        assertThat(Files.createFile(java).toFile().setExecutable(true)).isTrue();
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"17.0.21\"\n");
        environment.put("JAVA_HOME", folder.resolve("jdk").toString());

        assertThat(run("", "--help").err()).contains("Java 25 or later is needed");
    }

    @Test
    void aWorkbooksRejectsAreWrittenWithoutSaxon() throws Exception {
        run(
                "-XX:AOTMode=off -Xlog:class+load:file=classes.log",
                "convert",
                "-o",
                "out",
                "-t",
                LAUNCHER.resolveSibling("routes/calls/template.yaml").toString(),
                LAUNCHER.resolveSibling("routes/orders/sample.xlsx").toString());

        assertThat(folder.resolve("classes.log"))
                .content()
                .contains("TransformerFactoryImpl")
                .doesNotContain("saxon");
    }

    @Test
    void uniqueKeysAndErrorsFarPastTheHeapStream() throws Exception {
        Files.writeString(
                folder.resolve("t.yaml"), "parser: {columns: [{name: id, unique: true}, {name: n, type: integer}]}");
        try (Writer big = Files.newBufferedWriter(folder.resolve("big.csv"))) {
            big.write("id,n\n");
            for (int row = 0; row < 1_500_000; row++) {
                big.write("a key that takes some room in the index " + row % 1_499_999
                        + (row % 5 == 1 ? ",x\n" : ",1\n"));
            }
        }

        assertThat(run("-Xmx64m", "convert", "-t", "t.yaml", "-o", "out", "big.csv")
                        .err())
                .contains("1199999 accepted, 300001 rejected");
    }

    @Test
    void aParentWithMillionsOfChildrenStreams() throws Exception {
        Files.writeString(folder.resolve("t.yaml"), """
                parser:
                  records:
                    - name: batch
                      columns: [{is: B}, {name: size, type: integer, equals: count(entry)}]
                      records:
                        - name: entry
                          columns: [{is: E}, {name: cur}, {name: n, type: integer}, {name: of, type: integer, equals: count(entry)}]
                        - name: total
                          columns: [{is: T}, {name: cur}, {name: n, type: integer, equals: sum(entry.n where entry.cur = cur)}]
                converter:
                  - {dataset: batches, from: batch, rules: [{set: sum, expr: sum(entry.n)}]}
                  - {dataset: totals, from: total}
                """);
        try (Writer big = Files.newBufferedWriter(folder.resolve("big.csv"))) {
            big.write("B,3000000\n");
            for (int row = 0; row < 1_500_000; row++) {
                big.write("E,EUR,1,3000000\nE,USD,2,3000000\n");
            }
            big.write("T,USD,3000000\nT,EUR,1500000\n");
        }

        Command command = run("-Xmx64m", "convert", "-t", "t.yaml", "big.csv");

        assertThat(command.err()).contains("delivered, 3000003 accepted");
        assertThat(command.out()).startsWith("{\"size\":3000000,\"sum\":4500000}\n");
    }

    @Test
    void outputFarLargerThanItsInputStreams() throws Exception {
        Files.writeString(folder.resolve("t.yaml"), """
                parser:
                  records: [{name: b, columns: [{is: B}, {name: t}], records: [{name: e, columns: [{is: E}]}]}]
                converter: [{dataset: rows, from: e, rules: [{set: t, from: b.t}]}]
                """);
        Files.writeString(folder.resolve("a.csv"), "B," + "x".repeat(5_000) + "\n" + "E\n".repeat(40_000));

        assertThat(run("-Xmx64m", "convert", "-t", "t.yaml", "-o", "out", "a.csv")
                        .err())
                .contains("delivered, 40001 accepted");
        assertThat(folder.resolve("out/a.rows.ndjson")).hasSize(40_000L * (5_000 + "{'t':''}\n".length()));
    }

    @Test
    void pluginsComeFromTheirOwnClassPath() throws Exception {
        Files.writeString(folder.resolve("t.yaml"), "parser: {columns: [{name: price, type: money}]}");
        Files.writeString(folder.resolve("a.csv"), "price\n1.50 EUR\n");
        environment.put(
                "FEEDMILL_PLUGINS",
                Path.of("target/test-classes").toAbsolutePath().toString());

        assertThat(run("", "convert", "-t", "t.yaml", "a.csv").out())
                .isEqualTo("{\"amount\":1.50,\"currency\":\"EUR\"}\n");
    }

    @Test
    void aSheetOfAMillionRowsWithMoreSharedTextThanTheHeapConverts() throws Exception {
        Files.writeString(
                folder.resolve("t.yaml"), "parser: {header: false, columns: [{name: n, type: integer}, {name: a}]}");
        String rows = IntStream.range(0, 1_000_000)
                .mapToObj(n -> "<row><c><v>" + n + "</v></c><c t=\"s\"><v>" + (999_999 - n) + "</v></c></row>")
                .collect(Collectors.joining());
        String strings = IntStream.range(0, 1_000_000)
                .mapToObj(n -> "<si><t>" + "x".repeat(100) + n + "</t></si>")
                .collect(Collectors.joining("", "<sst>", "</sst>"));
        Files.write(
                folder.resolve("big.xlsx"), Packed.edit(Packed.xlsxOf(rows), "xl/sharedStrings.xml", old -> strings));

        assertThat(run("-Xmx96m", "convert", "-t", "t.yaml", "-o", "out", "big.xlsx")
                        .err())
                .contains("delivered, 1000000 accepted");
        try (Stream<String> lines = Files.lines(folder.resolve("out/big.rows.ndjson"))) {
            assertThat(lines.skip(1).findFirst()).hasValue("{\"n\":1,\"a\":\"" + "x".repeat(100) + "999998\"}");
        }
    }

    @Test
    void hugeRowsWithinTheLimitNeedLittleMoreThanTheirOwnSize() throws Exception {
        Files.writeString(folder.resolve("t.yaml"), "parser: {columns: [{name: n, type: integer}, {name: a}]}");
        Files.writeString(folder.resolve("big.csv"), "n,a\nx," + "ż".repeat(7 << 20) + "\n1," + "\0".repeat(2 << 20));

        assertThat(run("-Xmx96m", "convert", "-t", "t.yaml", "-o", "out", "big.csv")
                        .err())
                .contains("1 accepted, 1 rejected");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFeedTakesFilesWhateverTheirNamesAndTheLocale() throws Exception {
        run("", "run", "--once");
        String script =
                "for name in 'lat\\351n' '\\305\\274'; do (cat \"$0\"; printf %s $name) >\"data/calls/inbox/$(printf $name).csv\"; done; LC_ALL=xx_XX.UTF-8 \"$1\" run --once";
        Process process = new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        LAUNCHER.resolveSibling("routes/calls/sample.csv").toString(),
                        LAUNCHER.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        String said = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(said).contains("lat\uFFFDn.csv: partial", "ż.csv: partial");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aFeedThatIsKilledAgainAndAgainDeliversEachFileOnce() throws Exception {
        Path feed = Files.createDirectories(folder.resolve("routes/numbers"));
        Files.writeString(feed.resolve("template.yaml"), "parser: {columns: [{name: n, type: integer}]}");
        Files.writeString(
                feed.resolve("feed.yaml"), "{from: 'file:in', to: 'file:out', reports: 'file:reports', settle: 0s}");
        Files.writeString(feed.resolveSibling("feedmill.yaml"), "console: off");
        Path inbox = Files.createDirectory(folder.resolve("in"));
        List<String> expected = new ArrayList<>();
        for (int n = 0; n < 300; n++) {
            Files.writeString(inbox.resolve(n + ".csv"), "n\n" + n);
            expected.add("{\"n\":" + n + "}\n");
        }

        for (int kill = 1; kill <= 5; kill++) {
            Process process = start("", "run");
            int delivered = 40 * kill;
            try {
                await().atMost(Duration.ofMinutes(10))
                        .pollInterval(Duration.ofMillis(7))
                        .until(() -> Folders.names(folder.resolve("out")).size() >= delivered);
            } finally {
                process.destroyForcibly().waitFor();
            }
        }

        // This gets the inbox's lock only if the launcher has become the JVM, so that the kills reached that.
        assertThat(run("", "run", "--once").exit()).isZero();
        assertThat(Folders.contents(folder.resolve("out"))).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(Folders.names(folder.resolve("reports"))).hasSize(300);
        assertThat(Folders.names(inbox.resolve(".work"))).isEmpty();
    }
}

package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.testing.HeardEvents;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small files that wait together share their commits, and nothing else. */
class ConvoyTest {
    private Site site;
    private HeardEvents heard;
    private int dropped;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        site = new Site(folder).feed("to: file:~/out", Site.NUMBERS);
        heard = site.heard;
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    private void drop(String name, String text) throws IOException {
        site.drop(name, text);
        Files.setLastModifiedTime(site.path("in/" + name), FileTime.fromMillis(1000L * ++dropped));
    }

    /** Drops {@code 1.csv} and so on, each with its number. */
    private void dropNumbers(int count) throws IOException {
        for (int n = 1; n <= count; n++) {
            drop(n + ".csv", "n\n" + n + "\n");
        }
    }

    private String idOf(int number) throws IOException {
        return site.names("in/.work").get(number - 1);
    }

    private Path inputOf(int number) throws IOException {
        return site.path("in/.work/" + idOf(number) + "/" + number + ".csv");
    }

    /** How many files each convoy had. */
    private List<Integer> convoys() {
        List<Integer> sizes = new CopyOnWriteArrayList<>(List.of(0));
        heard.atEachStep = (feed, action) -> {
            int last = sizes.size() - 1;
            if (action.equals("taken")) {
                sizes.set(last, sizes.get(last) + 1);
            } else if (sizes.get(last) > 0) {
                sizes.add(0);
            }
        };
        return sizes;
    }

    /** Lets the commit of three files fail at the second, and gives what is in its way. */
    private Path stopTheCommitHalfway() throws IOException {
        dropNumbers(3);
        List<Path> obstacles = new CopyOnWriteArrayList<>();
        heard.onceAt(
                "recorded PREPARED",
                feed -> obstacles.add(Files.createDirectory(site.path("out/2." + idOf(2) + ".rows.ndjson"))));
        site.start();
        heard.awaitFailure("2.csv");
        site.close();
        return obstacles.get(0);
    }

    @Test
    void aBacklogGoesInBoundedConvoysInOrderAndALargeFileAlone() throws IOException {
        dropNumbers(Convoys.MOST_FILES + 2);
        drop("large.csv", "n\n" + "1\n".repeat((int) Convoys.MOST_BYTES / 2));
        drop("last.csv", "n\n0");
        List<Integer> sizes = convoys();

        site.start();

        heard.awaitImport(dropped);
        assertThat(sizes).containsExactly(Convoys.MOST_FILES, 2, 1, 1, 0);
        assertThat(heard.reports).extracting(Report::importId).isSorted();
        assertThat(heard.reports)
                .extracting(Report::file)
                .startsWith(IntStream.rangeClosed(1, Convoys.MOST_FILES + 2)
                        .mapToObj(n -> n + ".csv")
                        .toArray(String[]::new));
        assertThat(site.names("out")).hasSize(dropped);
    }

    @Test
    void resultsAreAsOldAsTheirTurnThoughALaterFileConvertsSooner() throws IOException {
        drop("0.csv", "n\n" + "1\n".repeat(200_000));
        dropNumbers(50);

        site.runOnce();

        List<FileTime> times = new ArrayList<>();
        for (int n = 0; n < dropped; n++) {
            String stem = n + ".";
            String name = site.names("out").stream()
                    .filter(it -> it.startsWith(stem))
                    .findFirst()
                    .orElseThrow();
            times.add(Files.getLastModifiedTime(site.path("out/" + name)));
        }
        assertThat(times).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void eachFileHasItsOwnVerdictAndResults() throws IOException {
        drop("d.csv", "n\n1");
        drop("c.csv", "");
        drop("b.csv", "n\n1");
        drop("a.csv", "n\n2\nx");

        site.start();

        Report partial = heard.awaitImport(4);
        assertThat(heard.reports)
                .extracting(Report::status)
                .containsExactly(Status.DELIVERED, Status.REFUSED, Status.DUPLICATE, Status.PARTIAL);
        assertThat(site.contents("out")).containsExactly("{\"n\":2}\n", "{\"n\":1}\n");
        assertThat(site.names("in/.refused"))
                .containsExactly(heard.reports.get(1).importId());
        assertThat(site.names("in/.done/" + partial.importId())).hasSize(5);
    }

    @Test
    void aFileThatIsHeldDoesNotStopTheOthers() throws IOException {
        dropNumbers(3);
        heard.onceAt("recorded CLAIMED", feed -> {
            Files.delete(inputOf(2));
            Files.createDirectory(inputOf(2));
        });

        site.start();

        heard.awaitImport(2);
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":3}\n");
        assertThat(heard.failures).singleElement().asString().contains("2.csv", "is held");
    }

    @Test
    void aFaultInOneConversionIsThatFilesAlone() throws IOException {
        site.write("routes/numbers/names.csv", "n,name\n1,one\nx,two");
        site.write("routes/numbers/plain.yaml", Site.NUMBERS);
        site.feed("to: file:~/out\ntemplate: {'2.csv': template.yaml, '*': plain.yaml}", Site.NUMBERS + """

                lookups: {names: {file: names.csv, template: {parser: {columns: [{name: n, type: integer}, {name: name}]}}}}
                converter: [{dataset: rows, rules: [{set: name, lookup: names, match: {n: n}, take: name}]}]
                """);
        dropNumbers(4);

        site.start();

        heard.awaitImport(3);
        assertThat(heard.reports).extracting(Report::file).containsExactly("1.csv", "3.csv", "4.csv");
        assertThat(heard.failures).singleElement().asString().contains("2.csv", "names.csv");
    }

    @Test
    void aFileThatGrowsDuringTheConversionsIsImportedWhole() throws IOException {
        dropNumbers(3);
        heard.onceAt("converted", feed -> Files.writeString(inputOf(1), "4\n", StandardOpenOption.APPEND));

        site.start();

        heard.awaitImport(3);
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n{\"n\":4}\n", "{\"n\":2}\n", "{\"n\":3}\n");
    }

    @Test
    void aFileThatGrowsAfterTheCommitIsHeldAlone() throws IOException {
        dropNumbers(3);
        heard.onceAt("committed", feed -> Files.writeString(inputOf(2), "4\n", StandardOpenOption.APPEND));

        site.start();

        assertThat(heard.awaitFailure("is held")).contains("2.csv", "went on writing");
        assertThat(heard.reports).extracting(Report::file).containsExactly("1.csv", "3.csv");
    }

    @Test
    void aCommitThatStopsHalfwayIsFinishedInOrder() throws IOException {
        Path obstacle = stopTheCommitHalfway();
        assertThat(site.runOnce().exit()).isEqualTo(1);
        assertThat(site.names("out")).anyMatch(name -> name.startsWith("1.")).noneMatch(name -> name.startsWith("3."));

        Files.delete(obstacle);

        assertThat(site.runOnce().exit()).isZero();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n", "{\"n\":3}\n");
        assertThat(site.names("out")).hasSize(3);
    }

    @Test
    void givingOneUpLeavesTheOthersTheirStagedFiles() throws IOException {
        Files.delete(stopTheCommitHalfway());

        site.command("replay", "--give-up", idOf(1));

        assertThat(site.runOnce().exit()).isZero();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":3}\n");
        assertThat(site.names("out")).hasSize(2);
    }

    @Test
    void aCommitThatAnOlderVersionLeftWithNoTokenIsFinished() throws Exception {
        dropNumbers(1);
        heard.onceAt(
                "recorded PREPARED", feed -> Files.createDirectory(site.path("out/1." + idOf(1) + ".rows.ndjson")));
        site.start();
        heard.awaitFailure("1.csv");
        site.close();
        Files.delete(site.path("out/1." + idOf(1) + ".rows.ndjson"));
        Sql.run("jdbc:sqlite:" + site.path("data/feedmill/ledger.db"), "update feedmill_handovers set token = ''");

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }
}

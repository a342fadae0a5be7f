package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills or pauses a real process after every step of the protocol, for each source and each target. */
@DisabledOnOs(OS.WINDOWS)
class EveryStepTest {
    private static final int STEPS = 16;

    /** Oldest first: delivered, refused, a duplicate, and partial. */
    private static final List<String> CONVOY = List.of("n\n1", "", "n\n1", "n\n2\nbad");

    /** The refused file and the duplicate send no datasets, which saves each four steps. */
    private static final int CONVOY_STEPS = CONVOY.size() * STEPS - 2 * 4;

    @TempDir
    Path folder;

    private Site site;
    private Lanes lanes;
    private Process process;
    private BufferedReader said;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        lanes = new Lanes(site);
    }

    @AfterEach
    void tearDown() throws InterruptedException {
        if (process != null) {
            process.destroyForcibly().waitFor();
        }
        lanes.close();
    }

    private List<Lanes.Lane> haltAtEveryStep(Lanes.From from) throws Exception {
        for (Lanes.To to : Lanes.To.values()) {
            for (int step = 1; step <= STEPS; step++) {
                lanes.add(from, to, "_" + step);
            }
        }
        List<Lanes.Lane> all = lanes.ready();
        for (Lanes.Lane lane : all) {
            lane.send(1, 2, 3);
        }
        // The last step must be the protocol's last, or some would go untried.
        assertThat(halt(all.size()))
                .filteredOn(line -> line.endsWith("_" + STEPS + ": recorded DONE"))
                .hasSize(Lanes.To.values().length);
        return all;
    }

    private void haltAtEveryStepOfAConvoy() throws Exception {
        for (int step = 1; step <= CONVOY_STEPS; step++) {
            site.feed(
                    "convoy_" + step,
                    "from: file:~/N/in\nto: file:~/N/out\nerrors: file:~/N/results\nreports: file:~/N/results\nsettle: 0s"
                            .replace("N", String.valueOf(step)),
                    Site.NUMBERS);
            for (int file = 0; file < CONVOY.size(); file++) {
                Files.setLastModifiedTime(
                        site.write(step + "/in/" + (9 - file) + ".csv", CONVOY.get(file)),
                        FileTime.fromMillis(1000L * file));
            }
        }
        assertThat(halt(CONVOY_STEPS))
                .filteredOn(line -> line.endsWith(": recorded DONE"))
                .hasSize(CONVOY.size());
    }

    /** Takes what the targets have, as a reader may. */
    private void takeFromConvoys() throws IOException {
        for (int step = 1; step <= CONVOY_STEPS; step++) {
            for (String target : List.of(step + "/out", step + "/results")) {
                for (String name : site.names(target)) {
                    if (!name.startsWith(".")) {
                        Files.move(
                                site.path(target + "/" + name),
                                Files.createDirectories(site.path(target + " taken"))
                                        .resolve(name));
                    }
                }
            }
        }
    }

    private void finishAndCheckConvoys() throws IOException {
        takeFromConvoys();
        Command next = site.runOnce();
        assertThat(next.err()).isEmpty();
        assertThat(next.exit()).isZero();
        assertConvoysCameOnce();
    }

    private void assertConvoysCameOnce() throws IOException {
        takeFromConvoys();
        for (int step = 1; step <= CONVOY_STEPS; step++) {
            String feed = step + "/";
            assertThat(site.contents(feed + "out taken")).as(feed).containsExactly("{\"n\":2}\n", "{\"n\":1}\n");
            assertThat(site.names(feed + "results taken"))
                    .as(feed)
                    .map(name -> name.replaceAll("\\..*?\\.(\\w+).*", " $1"))
                    .containsExactly(
                            "6 errors", "6 rejects", "6 report", "7 report", "8 errors", "8 report", "9 report");
            assertThat(site.names(feed + "in/.done")).as(feed).hasSize(3);
            for (String emptied : List.of("out", "results", "in/.work")) {
                assertThat(site.names(feed + emptied)).as(feed + emptied).isEmpty();
            }
        }
    }

    /** Runs so many feeds until each halts, and gives their last steps. */
    private List<String> halt(int feeds) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        HaltingInstance.class.getName(),
                        site.routes().toString(),
                        String.valueOf(feeds))
                .redirectErrorStream(true)
                .start();
        said = process.inputReader();
        return linesUntil("halted");
    }

    private String shareTheLedger() throws IOException {
        String shared = "ledger: " + lanes.postgres.directUrl(lanes.postgres.createDatabase()) + "\nlease: 3s\n";
        site.settings(shared);
        return shared;
    }

    private void pauseForAnotherInstance(String settings) throws Exception {
        signal("STOP");
        site.write("routes/feedmill.yaml", settings + "data: '~/second'");
    }

    private void letThePausedOneGoOn() throws Exception {
        signal("CONT");
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        linesUntil("drained");
    }

    private List<String> linesUntil(String last) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = said.readLine(); !last.equals(line); line = said.readLine()) {
            assertThat(line).as("after %s", lines).isNotNull();
            lines.add(line);
        }
        return lines;
    }

    private void finishAndCheck(List<Lanes.Lane> all) throws Exception {
        for (Lanes.Lane lane : all) {
            lane.takeDeliveredFiles();
        }
        Command next = site.runOnce();
        assertThat(next.err()).isEmpty();
        assertThat(next.exit()).isZero();
        for (Lanes.Lane lane : all) {
            lane.assertOnce(1, 1L, 2L, 3L);
        }
    }

    private void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(Lanes.From.class)
    void aRestartAfterAKillDeliversOnce(Lanes.From from) throws Exception {
        List<Lanes.Lane> all = haltAtEveryStep(from);

        process.destroyForcibly().waitFor();

        finishAndCheck(all);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "COMPONENT")
    void anotherInstanceTakesOverFromAPausedOneWhichThenAddsNothing(Lanes.From from) throws Exception {
        String shared = shareTheLedger();
        List<Lanes.Lane> all = haltAtEveryStep(from);
        pauseForAnotherInstance(shared);

        finishAndCheck(all);

        letThePausedOneGoOn();
        for (Lanes.Lane lane : all) {
            lane.assertOnce(1, 1L, 2L, 3L);
        }
    }

    @Test
    void aRestartAfterAKillDeliversAConvoyOnce() throws Exception {
        haltAtEveryStepOfAConvoy();

        process.destroyForcibly().waitFor();

        finishAndCheckConvoys();
    }

    @Test
    void anotherInstanceTakesOverAPausedConvoyWhichThenAddsNothing() throws Exception {
        String shared = shareTheLedger();
        haltAtEveryStepOfAConvoy();
        pauseForAnotherInstance(shared);

        finishAndCheckConvoys();

        letThePausedOneGoOn();
        assertConvoysCameOnce();
    }
}

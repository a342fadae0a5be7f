package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Kills or pauses a real process after every step of the protocol, for each source and each target. */
@DisabledOnOs(OS.WINDOWS)
class EveryStepTest {
    private static final int STEPS = 16;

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
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        HaltingInstance.class.getName(),
                        site.routes().toString(),
                        String.valueOf(all.size()))
                .redirectErrorStream(true)
                .start();
        said = process.inputReader();
        // The last step must be the protocol's last, or some would go untried.
        assertThat(linesUntil("halted"))
                .filteredOn(line -> line.endsWith("_" + STEPS + ": recorded DONE"))
                .hasSize(Lanes.To.values().length);
        return all;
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
        String shared = "ledger: " + lanes.postgres.directUrl(lanes.postgres.createDatabase()) + "\nlease: 3s\n";
        site.settings(shared);
        List<Lanes.Lane> all = haltAtEveryStep(from);
        signal("STOP");
        site.write("routes/feedmill.yaml", shared + "data: '~/second'");

        finishAndCheck(all);
        signal("CONT");
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();

        linesUntil("drained");
        for (Lanes.Lane lane : all) {
            lane.assertOnce(1, 1L, 2L, 3L);
        }
    }
}

package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong around a running feed, for each source and each target. */
class MishapsTest {
    private static final List<Lanes.From> FILES =
            List.of(Lanes.From.FOLDER, Lanes.From.SFTP, Lanes.From.READ_ONLY_SFTP);
    private static final List<Lanes.From> SOURCES =
            Stream.concat(FILES.stream(), Stream.of(Lanes.From.KAFKA)).toList();

    @TempDir
    Path folder;

    private Site site;
    private Lanes lanes;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        lanes = new Lanes(site);
    }

    @AfterEach
    void tearDown() {
        site.close();
        lanes.close();
    }

    private List<Lanes.Lane> lanes(List<Lanes.From> sources, Lanes.To... targets) throws Exception {
        for (Lanes.From from : sources) {
            for (Lanes.To to : targets) {
                lanes.add(from, to, "");
            }
        }
        return lanes.ready();
    }

    private void awaitFinished(int imports) {
        Site.eventually()
                .pollInterval(Duration.ofMillis(200))
                .untilAsserted(() -> assertThat(site.command("status", "-n", "99")
                                .out()
                                .lines()
                                .filter(line -> line.contains("  partial ")))
                        .as("%s", site.heard.failures)
                        .hasSize(imports));
    }

    @ParameterizedTest
    @EnumSource(names = {"SFTP", "KAFKA", "SQL"})
    void theReplyToACommitIsLost(Lanes.To to) throws Exception {
        lanes.kafkaPatience = 2000;
        List<Lanes.Lane> all = lanes(SOURCES, to);
        Callable<Integer> lost =
                () -> lanes.kafka.repliesLost() + lanes.postgres.repliesLost() + lanes.sftpTarget.repliesLost();
        site.heard.onceAt("recorded PREPARED", feed -> {
            switch (to) {
                case KAFKA -> lanes.kafka.loseNextCommitReplyAndGoDown();
                case SQL -> lanes.postgres.loseNextCommitReply();
                default -> lanes.sftpTarget.loseNextRenameReply(path -> true);
            }
        });
        site.start();

        for (Lanes.Lane lane : all) {
            int lostBefore = lost.call();
            lane.send(1, 2, 3);
            Site.eventually().until(() -> lost.call() > lostBefore);
            site.heard.awaitFailure("[" + lane.name + "] a.csv");
            lanes.kafka.up();

            awaitFinished(all.indexOf(lane) + 1);
            lane.assertOnce(1, 1L, 2L, 3L);
        }
    }

    /** A folder sends no replies, but the ledger does. */
    @ParameterizedTest
    @ValueSource(strings = {"converted", "prepared", "committed"})
    void theLedgersReplyIsLost(String afterStep) throws Exception {
        site.settings("ledger: " + lanes.postgres.url(lanes.postgres.createDatabase()));
        List<Lanes.Lane> all = lanes(SOURCES, Lanes.To.FOLDER);
        site.heard.onceAt(afterStep, feed -> lanes.postgres.loseNextCommitReply());
        site.start();

        for (Lanes.Lane lane : all) {
            lane.send(1, 2, 3);
            site.heard.awaitFailure("[" + lane.name + "] The feed waits and will try again: The ledger");
            // Its retry must not lose the reply that is meant for the next lane.
            awaitFinished(all.indexOf(lane) + 1);
        }

        for (Lanes.Lane lane : all) {
            lane.assertOnce(1, 1L, 2L, 3L);
        }
    }

    @Test
    void aTargetIsDownAndComesBack() throws Exception {
        lanes.kafkaPatience = 2000;
        List<Lanes.Lane> all = lanes(SOURCES, Lanes.To.values());
        // Each lane holds its file until all do, as the broker is a source too.
        CountDownLatch claimed = new CountDownLatch(all.size());
        CountDownLatch down = new CountDownLatch(1);
        site.heard.onceAt("recorded CHECKED", feed -> {
            claimed.countDown();
            Site.eventually().until(() -> down.getCount() == 0);
        });
        site.start();
        for (Lanes.Lane lane : all) {
            lane.send(1, 2, 3);
        }
        Site.eventually().until(() -> claimed.getCount() == 0);

        lanes.kafka.down();
        lanes.postgres.down();
        lanes.sftpTarget.down();
        for (Lanes.Lane lane : all) {
            if (lane.to == Lanes.To.FOLDER) {
                Files.delete(lane.outbox);
                Files.writeString(lane.outbox, "in the way");
            }
        }
        down.countDown();
        for (Lanes.Lane lane : all) {
            site.heard.awaitFailure("[" + lane.name + "] a.csv");
            lane.send(4, 55);
        }
        assertThat(site.command("status").out()).contains("waiting", "is down").doesNotContain("partial", "held");
        lanes.kafka.up();
        lanes.postgres.up();
        lanes.sftpTarget.up();
        for (Lanes.Lane lane : all) {
            if (lane.to == Lanes.To.FOLDER) {
                Files.delete(lane.outbox);
            }
        }

        awaitFinished(2 * all.size());
        for (Lanes.Lane lane : all) {
            lane.assertOnce(2, 1L, 2L, 3L, 4L, 55L);
        }
    }

    @Test
    void aFileIsStillBeingWrittenAndItsTimeIsOld() throws Exception {
        lanes.settle = "2s";
        List<Lanes.Lane> all = lanes(FILES, Lanes.To.values());
        site.start();

        for (String piece : List.of("n\n", "1", "2\n", "3", "4", "\n", "5", "6\n", "7", "8\n", "b", "a", "d")) {
            for (Lanes.Lane lane : all) {
                Path growing = Files.writeString(
                        lane.inbox.resolve("a.csv"), piece, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                Files.setLastModifiedTime(growing, FileTime.fromMillis(0));
            }
            Thread.sleep(300);
        }

        awaitFinished(all.size());
        for (Lanes.Lane lane : all) {
            lane.assertOnce(1, 12L, 34L, 56L, 78L);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"taken", "prepared", "committed"})
    void aFileIsOverwrittenUnderItsNameDuringDelivery(String step) throws Exception {
        List<Lanes.Lane> all = lanes(SOURCES, Lanes.To.values());
        site.heard.onceAt(step, feed -> lanes.named(feed).send(4, 55));
        site.start();

        for (Lanes.Lane lane : all) {
            lane.send(1, 2, 3);
        }

        awaitFinished(2 * all.size());
        for (Lanes.Lane lane : all) {
            lane.assertOnce(2, 1L, 2L, 3L, 4L, 55L);
        }
    }
}

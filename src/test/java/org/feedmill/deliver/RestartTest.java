package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.engine.Engine;
import org.feedmill.engine.ImportIds;
import org.feedmill.template.Plan;
import org.feedmill.testing.Folders;
import org.feedmill.testing.HeardEvents;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stops a delivery after each of its steps, and starts the feed again. */
class RestartTest {
    @TempDir
    Path folder;

    private final HeardEvents heard = new HeardEvents();
    private Plan plan;
    private Targets targets;
    private Claim claim;

    @BeforeEach
    void setUp() throws IOException {
        plan = Plan.load(Files.writeString(folder.resolve("t.yaml"), "parser: {columns: [{name: n, type: integer}]}"));
        targets = new Targets(
                folder.resolve("out"), Optional.of(folder.resolve("out")), Optional.of(folder.resolve("out")));
        try (Inbox inbox = Inbox.open(folder.resolve("in"))) {
            claim = inbox.claim(Files.writeString(folder.resolve("in/a.csv"), "n\n1\nx\n"));
        }
    }

    private Journal prepare() throws IOException {
        try (Inbox inbox = Inbox.open(folder.resolve("in"))) {
            return new Delivery(new Engine(plan), inbox, targets)
                    .prepare(claim, claim.input().orElseThrow())
                    .orElseThrow()
                    .journal();
        }
    }

    private void restart() throws IOException {
        try (FolderFeed feed = new FolderFeed(plan, folder.resolve("in"), targets, Duration.ZERO, heard)) {
            feed.startRound();
            feed.endRound();
        }
    }

    private void assertFinishedWith(int resultsLeft) throws IOException {
        List<String> all = Stream.of("rows.ndjson", "errors.ndjson", "rejects.csv", "report.json")
                .map(ending -> "a." + claim.importId() + "." + ending)
                .toList();
        assertThat(heard.failures).isEmpty();
        assertThat(Folders.names(folder.resolve("out")))
                .containsExactlyInAnyOrderElementsOf(all.subList(4 - resultsLeft, 4));
        assertThat(Folders.names(folder.resolve("in/.work"))).isEmpty();
        assertThat(Folders.names(folder.resolve("in/.done").resolve(claim.importId())))
                .containsExactly("a.csv");
    }

    @Test
    void afterTheClaim() throws IOException {
        Files.createDirectory(claim.folder().resolveSibling(ImportIds.next()));

        restart();

        assertFinishedWith(4);
    }

    @Test
    void afterStagingButBeforeTheJournal() throws IOException {
        prepare();
        Files.delete(claim.spool().resolve("journal"));

        restart();

        assertFinishedWith(4);
        assertThat(heard.reports).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void afterSomeRenamesWhoseFilesAReaderHasTaken(int renames) throws IOException {
        for (StagedFile file : prepare().files().subList(0, renames)) {
            file.commit();
            Files.delete(file.visible());
        }

        restart();

        assertFinishedWith(4 - renames);
        assertThat(heard.resumed).containsExactly("a.csv");
    }

    @Test
    void afterTheStagingFoldersHaveGone() throws IOException {
        for (StagedFile file : prepare().files()) {
            file.commit();
        }
        Journal.markDelivered(claim);
        StagedFile.clear(folder.resolve("out"), claim.importId());

        restart();

        assertFinishedWith(4);
    }

    @Test
    void anEmptyFolderInPlaceOfTheTargetDoesNotCountAsDelivered() throws IOException {
        prepare();
        Path away = Files.move(folder.resolve("out"), folder.resolve("away"));
        Files.createDirectory(folder.resolve("out"));

        restart();
        assertThat(heard.failures).singleElement().asString().contains("which is gone");
        heard.failures.clear();
        Files.move(away, folder.resolve("out"), StandardCopyOption.REPLACE_EXISTING);
        restart();

        assertFinishedWith(4);
    }
}

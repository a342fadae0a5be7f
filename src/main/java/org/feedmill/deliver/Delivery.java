package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;

/** The steps from a claimed input to its archive. The process may stop anywhere in them, and a restart goes on. */
final class Delivery {

    /** The imports of one input, which are several for an archive, with the decision to deliver them. */
    record Prepared(List<Report> reports, Journal journal) {}

    private final Engine engine;
    private final Inbox inbox;
    private final Targets targets;

    Delivery(Engine engine, Inbox inbox, Targets targets) {
        this.engine = engine;
        this.inbox = inbox;
        this.targets = targets;
    }

    /** Converts the input and stages the results. Gives nothing if its sender wrote to it in the meantime. */
    Optional<Prepared> prepare(Claim claim, Path input) throws IOException {
        // A target that is down shows here, before the work of converting.
        for (Path folder : targets.folders(claim)) {
            Disk.createFolder(folder);
        }
        abortEarlierTry(claim);
        List<Outcome> outcomes = convert(claim, input);
        if (outcomes.isEmpty()) {
            return Optional.empty();
        }
        List<StagedFile> staged = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            stage(claim, outcome.datasets(), targets.datasets(), outcome.report(), staged);
            stage(claim, outcome.errorFiles(), targets.errors(claim), outcome.report(), staged);
            stage(claim, List.of(outcome.reportFile()), targets.reports(claim), outcome.report(), staged);
        }
        for (Path staging : distinct(staged, StagedFile::staging)) {
            Disk.syncFolder(staging);
        }
        inbox.syncClaims();
        List<Report> reports = outcomes.stream().map(Outcome::report).toList();
        Status status = reports.stream()
                .map(Report::status)
                .distinct()
                .reduce((one, other) -> Status.PARTIAL)
                .orElseThrow();
        Journal journal = new Journal(String.valueOf(input.getFileName()), status, staged);
        journal.write(claim);
        return Optional.of(new Prepared(reports, journal));
    }

    /** Drops a claim that has no input: it was never moved in, or somebody has taken it back. */
    void abandon(Claim claim) throws IOException {
        abortEarlierTry(claim);
        PathUtils.deleteDirectory(claim.folder());
    }

    private void abortEarlierTry(Claim claim) throws IOException {
        for (Path folder : targets.folders(claim)) {
            StagedFile.clear(folder, claim.importId());
        }
    }

    private List<Outcome> convert(Claim claim, Path input) throws IOException {
        PathUtils.cleanDirectory(Files.createDirectories(claim.spool()));
        FileState before = FileState.of(input);
        try {
            List<Outcome> outcomes =
                    engine.runAll(Job.of(input, String.valueOf(input.getFileName()), claim.importId()), claim.spool());
            return FileState.of(input).equals(before) ? outcomes : List.of();
        } catch (FeedmillException e) {
            // On a full disk, half a spool would stop the small files too.
            PathUtils.cleanDirectory(claim.spool());
            throw e;
        }
    }

    private static void stage(Claim claim, List<Path> spooled, Path folder, Report report, List<StagedFile> staged)
            throws IOException {
        for (Path file : spooled) {
            staged.add(StagedFile.prepare(file, folder, claim, report));
        }
    }

    /** Makes the results visible, each import's report last, and archives the input. Gives the results' places. */
    List<Path> complete(Claim claim, Journal journal) throws IOException {
        List<Path> folders = distinct(journal.files(), StagedFile::target);
        if (!Journal.isDelivered(claim)) {
            for (StagedFile file : journal.files()) {
                file.commit();
            }
            for (Path folder : folders) {
                Disk.syncFolder(folder);
            }
            Journal.markDelivered(claim);
        }
        for (Path folder : folders) {
            StagedFile.clear(folder, claim.importId());
        }
        Path kept = inbox.archive(claim, journal.status());
        return journal.files().stream()
                .map(file -> file.target().equals(claim.folder())
                        ? kept.resolve(file.visible().getFileName())
                        : file.visible())
                .toList();
    }

    private static List<Path> distinct(List<StagedFile> files, Function<StagedFile, Path> folder) {
        return files.stream().map(folder).distinct().toList();
    }
}

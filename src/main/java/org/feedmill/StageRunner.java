package org.feedmill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.engine.ResultFolder;
import org.feedmill.engine.Tokenizing;
import org.feedmill.engine.Tuning;
import org.feedmill.given.GivenRecords;
import org.feedmill.given.GivenRecordsReader;
import org.feedmill.given.MergedRows;
import org.feedmill.given.Replacements;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RawRowWriter;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.write.Document;

/** Runs stages over one input. Each result keeps its runner, so that several callers can go on from it, each in its own way. */
record StageRunner(Workspace workspace, Template template, Job job) {
    RawRows tokenize(Tokenizer tokenizer, SampleJudge judge, Path folder) throws IOException {
        Path rows = folder.resolve("rows");
        Path errors = folder.resolve("errors");
        Tokenizing tokenizing = new Tokenizing(job);
        boolean isComplete = tokenizing.run(tokenizer, judge, template.limits(), rows, errors);
        return new RawRows(this, rows, errors, isComplete, tokenizing.refusal());
    }

    Datasets run(Stage last) {
        return workspace.inNewFolder(folder -> run(last, folder));
    }

    Datasets run(Stage last, Path folder) {
        Plan plan = template.plan(last).writing(Document::stored);
        return new Datasets(this, last, plan, new Engine(plan).run(job, folder));
    }

    /** Writes the documents and all other results into a folder. None of them may replace the given input. */
    Report publish(Path input, Path folder) {
        Engine engine = new Engine(template.plan(Stage.CONVERT));
        ResultFolder results = new ResultFolder(folder, engine);
        try {
            requireNo(results.clashAmong(List.of(input)));
            Path spool = Files.createTempDirectory(results.scratchParent(), ".feedmill-");
            try {
                Outcome outcome = engine.run(job, spool);
                requireNo(results.publish(input, List.of(outcome)));
                return outcome.report();
            } finally {
                FileUtils.deleteQuietly(spool.toFile());
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + folder, e);
        } catch (InvalidPathException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.TARGET,
                    "Cannot write in " + folder + ": " + e.getMessage() + ". Give the input another name.");
        }
    }

    private static void requireNo(Optional<String> clash) {
        if (clash.isPresent()) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, clash.get());
        }
    }

    /** The rows go to disk first, since the engine may need several passes. */
    Datasets runOn(Iterable<RawRow> given, Stage last) {
        requireAllRows();
        return workspace.inNewFolder(folder -> {
            Path rows = folder.resolve("given");
            try (RawRowWriter writer = new RawRowWriter(rows)) {
                for (RawRow row : given) {
                    writer.write(row);
                }
            }
            return with(new Replacements(rows, null)).run(last, folder);
        });
    }

    /** The hash is that of the file which the parsed rows come from. */
    Datasets convert(Iterable<DatasetRow> given, IOSupplier<MergedRows> parsed, String sha256) {
        requireAllRows();
        return workspace.inNewFolder(folder -> {
            try (GivenRecords records =
                    new GivenRecords(folder, Tuning.forThisMachine().heapBudget())) {
                try (MergedRows originals = parsed.get()) {
                    new GivenRecordsReader(template.plan(Stage.PARSE).tree(), originals, records).read(given);
                }
                Datasets converted = with(new Replacements(job.replacements().rawRows(), records))
                        .run(Stage.CONVERT, folder);
                if (!converted.report().sha256().equals(sha256)) {
                    throw new FeedmillException(
                            FeedmillException.Kind.SOURCE,
                            job.facts().name() + " has changed since it was parsed. Import it again.");
                }
                return converted;
            }
        });
    }

    private StageRunner with(Replacements replacements) {
        return new StageRunner(workspace, template, job.with(replacements));
    }

    private void requireAllRows() {
        if (job.rowLimit() != Job.ALL_ROWS) {
            throw new IllegalStateException("Rows that were read under a row limit cannot be replaced");
        }
    }
}

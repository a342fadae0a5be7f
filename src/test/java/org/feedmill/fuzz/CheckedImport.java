package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.engine.Tokenizing;
import org.feedmill.engine.Tuning;
import org.feedmill.parse.FileFacts;
import org.feedmill.parse.TableJudge;
import org.feedmill.template.Plan;
import tools.jackson.databind.JsonNode;

/** Imports one input, and fails unless the results hold what is promised for every input. */
final class CheckedImport {
    /** One batch for any input that a fuzzer makes, in buffers that are quick to allocate. */
    static final Tuning ONE_BATCH = new Tuning(1, 1 << 13, 1 << 14, 1 << 12, 1 << 24);

    static final Tuning ROW_BY_ROW = new Tuning(1, 1, 1, 1, 1 << 20);

    private static final Path FOLDER = Scratch.newFolder();
    private static final Path INPUT = FOLDER.resolve("input");
    private static final Path SPOOL = FOLDER.resolve("spool");
    private static final FileFacts FACTS = new FileFacts("in_20240131.csv", "fuzz", Instant.EPOCH);

    private final Plan plan;
    private final Job job = Job.of(INPUT, FACTS, _ -> true);

    /** What an import gave, less its timings. The files are by name, with a character for each byte. */
    record Result(Report report, Map<String, String> files) {}

    CheckedImport(Plan plan, byte[] input) throws IOException {
        this.plan = plan;
        // Some file systems write a file out at once if it has been truncated.
        Files.deleteIfExists(INPUT);
        Files.write(INPUT, input);
    }

    /** The result of the file, or of each entry of an archive. */
    List<Result> run(Tuning tuning) throws IOException {
        Files.createDirectory(SPOOL);
        try {
            List<Result> results = new ArrayList<>();
            for (Outcome outcome : new Engine(plan, tuning).runAll(job, SPOOL)) {
                checkCounts(outcome.report());
                checkErrors(outcome);
                checkDatasets(outcome);
                results.add(resultOf(outcome));
            }
            return results;
        } finally {
            FileUtils.deleteQuietly(SPOOL.toFile());
        }
    }

    /** Also fails if small buffers change a result, or if the report has not counted each of the tokenizer's rows once. */
    void runWholeAndInPieces(Tuning pieces) throws IOException {
        List<Result> whole = run(ONE_BATCH);
        List<Result> inPieces = run(pieces);
        if (passesALimit(whole) || passesALimit(inPieces)) {
            // How far the reading has come by then, and so whether it has met another cause, may vary.
            assertThat(inPieces.getFirst().report().status())
                    .isEqualTo(whole.getFirst().report().status());
        } else {
            assertThat(inPieces).as("in pieces of %s", pieces).isEqualTo(whole);
        }
        Report report = whole.getFirst().report();
        if (report.origin() == null && report.status() != Status.REFUSED) {
            assertThat(report.rows().read()).as("rows read").isEqualTo(tokenizedRows());
        }
    }

    /** An open quote may pass the record size without refusing the file, just ahead of bad bytes that do. */
    private boolean passesALimit(List<Result> results) throws IOException {
        boolean mayRunAway = Files.size(INPUT) > plan.tree().limits().recordSize();
        return results.stream()
                .map(result -> result.report().errors())
                .anyMatch(errors -> errors.containsKey(ErrorCode.TOO_LARGE)
                        || (mayRunAway && errors.containsKey(ErrorCode.BAD_ENCODING)));
    }

    private long tokenizedRows() throws IOException {
        AtomicLong rows = new AtomicLong();
        new Tokenizing(job)
                .scan(
                        plan.tokenizer(),
                        new TableJudge(plan.grammar()),
                        plan.tree().limits(),
                        FOLDER,
                        batch -> {
                            rows.addAndGet(batch.rows());
                            return true;
                        });
        return rows.get();
    }

    private static void checkCounts(Report report) {
        Report.Rows rows = report.rows();
        assertThat(report.skipped().stream().mapToLong(Report.Skipped::count).sum())
                .as("skipped rows with a reason")
                .isEqualTo(rows.skipped());
        if (report.status() == Status.REFUSED) {
            assertThat(report.cause()).isNotBlank();
            assertThat(report.errors()).isNotEmpty();
            assertThat(rows.accepted()).as("accepted rows of a refused file").isZero();
        } else {
            assertThat(report.status()).isEqualTo(rows.rejected() > 0 ? Status.PARTIAL : Status.DELIVERED);
            assertThat(report.errors().isEmpty()).as("has no errors").isEqualTo(rows.rejected() == 0);
        }
    }

    private static void checkErrors(Outcome outcome) throws IOException {
        Report report = outcome.report();
        List<JsonNode> errors =
                outcome.errors().isPresent() ? Documents.lines(outcome.errors().get()) : List.of();
        Map<String, Long> written = new TreeMap<>();
        for (JsonNode error : errors) {
            assertThat(error.get("message").asString()).isNotBlank();
            written.merge(error.get("code").asString(), 1L, Long::sum);
        }
        Map<String, Long> counted = new TreeMap<>();
        for (Map.Entry<ErrorCode, Long> code : report.errors().entrySet()) {
            counted.put(code.getKey().label(), code.getValue());
        }
        assertThat(written).as("errors written").isEqualTo(counted);
        assertThat((long) errors.size() - outcome.causes().size())
                .as("errors of rows")
                .isGreaterThanOrEqualTo(report.rows().rejected());
        assertThat(outcome.rejects().isPresent())
                .as("has rejects")
                .isEqualTo(report.rows().rejected() > 0);
        JsonNode rows = Documents.json(outcome.reportFile()).get("rows");
        assertThat(rows.get("read").asLong())
                .isEqualTo(Stream.of("accepted", "rejected", "skipped")
                        .mapToLong(fate -> rows.get(fate).asLong())
                        .sum());
    }

    private static void checkDatasets(Outcome outcome) throws IOException {
        for (Path file : outcome.datasets()) {
            String name = file.getFileName().toString();
            Long counted = outcome.report().datasets().get(name.substring(0, name.lastIndexOf('.')));
            // A shaped document has no count, even if a dataset has its name.
            Documents.records(file)
                    .filter(_ -> !name.startsWith("document."))
                    .ifPresent(records -> assertThat(records).as(name).isEqualTo(counted));
        }
    }

    private static Result resultOf(Outcome outcome) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (Path file : Stream.concat(outcome.datasets().stream(), outcome.errorFiles().stream())
                .toList()) {
            files.put(file.getFileName().toString(), Files.readString(file, ISO_8859_1));
        }
        Report report = outcome.report();
        return new Result(
                new Report(
                        report.importId(),
                        report.file(),
                        report.origin(),
                        report.sha256(),
                        report.status(),
                        report.rows(),
                        report.datasets(),
                        report.errors(),
                        report.cause(),
                        report.skipped(),
                        report.ignored(),
                        report.settled(),
                        report.defusedFormulas(),
                        null),
                files);
    }
}

package org.feedmill.console;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.FeedmillException;
import org.feedmill.ImportProcess;
import org.feedmill.ProgressMonitor;
import org.feedmill.Stage;
import org.feedmill.Template;
import org.feedmill.config.Mistakes;
import org.feedmill.config.Refusal;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Offer;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;
import org.feedmill.infer.Inference;
import org.feedmill.template.Plan;
import org.feedmill.write.PreviewWriter;

/** Infers a template from a sample, and shows what a template makes of it. It works for one request at a time, and not for long. */
final class Workbench {
    static final int MOST_TEMPLATE_BYTES = 256 << 10;

    private static final int ROWS = 50;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Samples samples;
    private final Supplier<Path> scratch;
    private final Lock turn = new ReentrantLock();

    Workbench(Samples samples, Supplier<Path> scratch) {
        this.samples = samples;
        this.scratch = scratch;
    }

    private static String nameOf(RoutingContext request) {
        return Offer.fit(Answers.parameter(request, "name"));
    }

    private void inTurn(RoutingContext request, IOFunction<ProgressMonitor, JsonObject> work) throws IOException {
        turn.lock();
        try {
            long end = System.nanoTime() + PATIENCE.toNanos();
            // The page drops a request when the next key is typed.
            if (!request.response().closed()) {
                Answers.json(
                        request,
                        work.apply(progress -> System.nanoTime() - end < 0
                                && !request.response().closed()));
            }
        } catch (FeedmillException e) {
            throw e.kind() == FeedmillException.Kind.CANCEL
                    ? new Answers.Denial(
                            413, "This takes more than " + PATIENCE.toSeconds() + " seconds. Choose a smaller sample.")
                    : e;
        } finally {
            turn.unlock();
        }
    }

    void infer(RoutingContext request) throws IOException {
        Path sample = samples.get(request.pathParam("id"));
        String encoding = Answers.parameter(request, "encoding").strip();
        inTurn(request, monitor -> {
            Path folder = Files.createDirectory(scratch.get());
            try {
                Job job = Job.of(sample, Job.factsOf(nameOf(request), ImportIds.next()), monitor);
                return new JsonObject()
                        .put(
                                "template",
                                Inference.of(
                                                job,
                                                encoding.isEmpty()
                                                        ? null
                                                        : Setting.of("Encoding", "encoding", encoding),
                                                folder)
                                        .template());
            } catch (Refusal refusal) {
                throw new Answers.Denial(422, refusal.error().message().replace("tokenizer.encoding", "the encoding"));
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        });
    }

    void preview(RoutingContext request) throws IOException {
        Path sample = samples.get(request.pathParam("id"));
        String yaml = Objects.toString(request.body().asString(), "");
        inTurn(request, monitor -> {
            List<Mistakes.Mistake> mistakes = Plan.mistakes(() -> Setting.parseWithoutFiles(yaml, "template"));
            JsonObject answer = new JsonObject()
                    .put(
                            "mistakes",
                            mistakes.stream()
                                    .map(mistake -> new JsonObject()
                                            .put("line", mistake.line())
                                            .put("message", mistake.message()))
                                    .toList());
            if (!mistakes.isEmpty()) {
                return answer;
            }
            try (ImportProcess process = new ImportProcess();
                    InputStream in = Files.newInputStream(sample)) {
                process.template(Template.parseWithoutFiles(yaml)).stream(in, nameOf(request))
                        .monitor(monitor);
                process.entries().stream().findFirst().ifPresent(process::entry);
                for (Stage stage : List.of(Stage.TOKENIZE, Stage.PARSE, Stage.CONVERT)) {
                    answer.put(stage.label(), new JsonObject(PreviewWriter.whole(process.preview(stage, ROWS))));
                }
            }
            return answer;
        });
    }
}

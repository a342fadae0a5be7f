package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.feedmill.FeedmillException;
import org.feedmill.ImportProcess;
import org.feedmill.Stage;
import org.feedmill.Template;
import org.feedmill.config.Mistakes;
import org.feedmill.config.Refusal;
import org.feedmill.config.Setting;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;
import org.feedmill.infer.Inference;
import org.feedmill.template.Plan;
import org.feedmill.write.PreviewWriter;

/** The program that a {@link TryoutProcess} runs. It answers each line of JSON with one, which has {@code error} if it could not. */
final class Tryout {
    private static final int ROWS = 50;

    /** The feeds' process must hold it. */
    private static final int LONGEST_ANSWER = 2 << 20;

    private Tryout() {}

    public static void main(String[] args) throws IOException {
        PrintStream answers = new PrintStream(System.out, true, UTF_8);
        // A plug-in may print.
        System.setOut(System.err);
        ProcessHandle.current().parent().ifPresent(Tryout::endWith);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String answer = answer(new JsonObject(line)).encode();
            answers.println(
                    answer.length() > LONGEST_ANSWER
                            ? error("The rows are too large to show here. Use 'feedmill preview'.")
                            : answer);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a halt.
    private static void endWith(ProcessHandle parent) {
        parent.onExit().thenRun(() -> Runtime.getRuntime().halt(0));
    }

    private static JsonObject answer(JsonObject request) {
        Path sample = Path.of(request.getString("sample"));
        String name = request.getString("name");
        try {
            return request.containsKey("template")
                    ? preview(sample, name, request.getString("template"))
                    : infer(sample, name, request.getString("encoding"));
        } catch (FeedmillException e) {
            return error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return error(FeedmillException.reason(e));
        }
    }

    private static JsonObject error(String message) {
        return new JsonObject().put("error", message);
    }

    private static JsonObject infer(Path sample, String name, String encoding) throws IOException {
        Path folder = Files.createTempDirectory("infer");
        try {
            Job job = Job.of(sample, Job.factsOf(name, ImportIds.next()), progress -> true);
            Setting given = encoding.isEmpty() ? null : Setting.of("Encoding", "encoding", encoding);
            return new JsonObject()
                    .put("template", Inference.of(job, given, folder).template());
        } catch (Refusal refusal) {
            return error(refusal.error().message().replace("tokenizer.encoding", "the encoding"));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static JsonObject preview(Path sample, String name, String yaml) throws IOException {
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
            process.template(Template.parseWithoutFiles(yaml)).stream(in, name);
            process.entries().stream().findFirst().ifPresent(entry -> {
                process.entry(entry);
                answer.put("entry", entry);
            });
            for (Stage stage : List.of(Stage.TOKENIZE, Stage.PARSE, Stage.CONVERT)) {
                answer.put(stage.label(), new JsonObject(PreviewWriter.whole(process.preview(stage, ROWS))));
            }
        }
        return answer;
    }
}

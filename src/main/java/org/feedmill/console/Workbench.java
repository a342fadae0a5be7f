package org.feedmill.console;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.feedmill.deliver.Offer;
import org.jspecify.annotations.Nullable;

/** Infers a template from a sample, and shows what a template makes of it, for one request at a time. */
final class Workbench implements AutoCloseable {
    static final int MOST_TEMPLATE_BYTES = 256 << 10;
    static final Duration IDLE = Duration.ofMinutes(5);

    private final Samples samples;
    private final Supplier<Path> scratch;
    private @Nullable TryoutProcess process;
    private boolean wasUsed;

    Workbench(Samples samples, Supplier<Path> scratch) {
        this.samples = samples;
        this.scratch = scratch;
    }

    void infer(RoutingContext request) throws IOException {
        answer(request, "encoding", Answers.parameter(request, "encoding").strip());
    }

    void preview(RoutingContext request) throws IOException {
        answer(request, "template", Objects.toString(request.body().asString(), ""));
    }

    private synchronized void answer(RoutingContext request, String key, String value) throws IOException {
        JsonObject question = new JsonObject()
                .put("sample", samples.get(request.pathParam("id")).toString())
                .put("name", Offer.fit(Answers.parameter(request, "name")))
                .put(key, value);
        if (request.response().closed()) {
            return;
        }
        if (process == null || !process.isAlive()) {
            close();
            process = new TryoutProcess(scratch.get());
        }
        wasUsed = true;
        JsonObject answer = process.ask(question, request.response()::closed);
        if (answer.containsKey("error")) {
            throw new Answers.Denial(422, answer.getString("error"));
        }
        Answers.json(request, answer);
    }

    /** Gives its memory back if nobody has asked since the last call. */
    synchronized void closeIfIdle() {
        if (!wasUsed) {
            close();
        }
        wasUsed = false;
    }

    @Override
    public synchronized void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}

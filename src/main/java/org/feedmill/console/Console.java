package org.feedmill.console;

import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpRouter;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServer;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServerConfiguration;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.FeedmillException;
import org.feedmill.camel.ConsoleSettings;
import org.feedmill.camel.Runner;
import org.feedmill.ledger.Ledger;
import org.jspecify.annotations.Nullable;

/** The console, health and metrics of a runner's feeds, on Camel's HTTP server. */
public final class Console implements AutoCloseable {
    private static final List<String> FILES = List.of(
            "console.css",
            "icon.svg",
            "main.js",
            "api.js",
            "dom.js",
            "grid.js",
            "chart.js",
            "feeds.js",
            "imports.js",
            "import.js",
            "workbench.js");
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private final ConsoleSettings settings;
    private final Runner runner;
    private final Vertx vertx = newVertx();
    private final VertxPlatformHttpServer server;

    // What may take long has threads of its own, so that it never holds up health and metrics.
    private final WorkerExecutor questions = workers("questions", 4);
    private final WorkerExecutor replays = workers("replays", 4);
    private final WorkerExecutor tryouts = workers("workbench", 1);

    private final Samples samples;
    private final Workbench workbench;

    /** A connection of its own, so that no question holds up a feed. */
    private @Nullable Ledger ledger;

    private Console(Runner runner, ConsoleSettings settings) {
        this.runner = runner;
        this.settings = settings;
        this.samples = new Samples(runner::newScratch);
        this.workbench = new Workbench(samples, runner::newScratch);
        VertxPlatformHttpServerConfiguration where = new VertxPlatformHttpServerConfiguration();
        where.setBindHost(settings.address());
        where.setBindPort(settings.port());
        this.server = new VertxPlatformHttpServer(where);
        server.setCamelContext(runner.camel());
        server.setVertx(vertx);
    }

    /** It unpacks nothing to disk. */
    private static Vertx newVertx() {
        return Vertx.vertx(new VertxOptions()
                .setEventLoopPoolSize(1)
                .setMaxEventLoopExecuteTime(Long.MAX_VALUE)
                .setFileSystemOptions(new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    }

    /** A replay may take its worker for as long as an import takes. */
    private WorkerExecutor workers(String job, int count) {
        return vertx.createSharedWorkerExecutor("feedmill-" + job, count, Long.MAX_VALUE);
    }

    /** The runner must have started. Throws a {@code FeedmillException} if the port cannot be had. */
    public static Console start(Runner runner, ConsoleSettings settings, Deliveries deliveries) {
        Console console = new Console(runner, settings);
        try {
            console.server.start();
        } catch (RuntimeException e) {
            console.close();
            throw new FeedmillException(
                    FeedmillException.Kind.TARGET,
                    "The console cannot listen on " + settings.address() + ", port " + settings.port() + ": "
                            + ExceptionUtils.getRootCause(e).getMessage()
                            + ". Set console.port in feedmill.yaml, beside the feeds.");
        }
        console.route(
                runner.camel()
                        .getRegistry()
                        .findByType(VertxPlatformHttpRouter.class)
                        .iterator()
                        .next(),
                deliveries);
        return console;
    }

    public String url() {
        String address = settings.address();
        return "http://" + (address.matches("[^\\[]*:.*") ? "[" + address + "]" : address) + ":"
                + server.getServer().actualPort() + "/";
    }

    private synchronized Ledger ledger() {
        if (ledger == null) {
            ledger = new Ledger(runner.settings());
        }
        return ledger;
    }

    private void route(Router router, Deliveries deliveries) {
        Guard guard = new Guard(settings.token());
        router.route().handler(guard::checkAny).failureHandler(request -> Answers.failure(request, runner.secrets()));
        router.get("/").handler(file("index.html"));
        FILES.forEach(name -> router.get("/" + name).handler(file(name)));
        router.route().handler(guard::checkData);

        Overview overview = new Overview(runner, this::ledger, deliveries);
        HealthChecks health = new HealthChecks(runner.camel(), overview);
        slow(router.get("/health").method(HttpMethod.HEAD), health::all);
        router.get("/health/live").method(HttpMethod.HEAD).handler(health::live);
        slow(router.get("/metrics"), new Metrics(overview, deliveries)::scrape);
        slow(
                router.get("/api/feeds"),
                request -> Answers.json(
                        request,
                        new JsonObject()
                                .put(
                                        "feeds",
                                        overview.feeds().stream()
                                                .map(FeedHealth::toJson)
                                                .toList())));
        routeImports(router);
        routeWorkbench(router);
        router.route().handler(request -> request.fail(404));
    }

    private void routeImports(Router router) {
        ImportList list = new ImportList(this::ledger);
        slow(router.get("/api/imports"), list::page);
        slow(router.get("/api/chart"), list::chart);
        OneImport one = new OneImport(runner, this::ledger);
        slow(router.get("/api/imports/:id"), one::show);
        slow(router.get("/api/imports/:id/marked"), one::marked);
        slow(router.get("/api/imports/:id/rejects"), one::rejects);
        on(replays, router.post("/api/imports/:id/:word"), one::replay);
    }

    private void routeWorkbench(Router router) {
        vertx.setPeriodic(
                Workbench.IDLE.toMillis(),
                timer -> tryouts.executeBlocking(Executors.callable(workbench::closeIfIdle)));
        router.post("/api/samples").handler(samples::upload);
        on(tryouts, router.post("/api/samples/:id/infer"), workbench::infer);
        on(
                tryouts,
                router.post("/api/samples/:id/preview")
                        .handler(BodyHandler.create(false).setBodyLimit(Workbench.MOST_TEMPLATE_BYTES)),
                workbench::preview);
    }

    private void slow(Route route, IOConsumer<RoutingContext> answer) {
        on(questions, route, answer);
    }

    private static void on(WorkerExecutor workers, Route route, IOConsumer<RoutingContext> answer) {
        route.handler(request -> workers.executeBlocking(
                        Executors.callable(() -> answer.asConsumer().accept(request)), false)
                .onFailure(request::fail));
    }

    private static Handler<RoutingContext> file(String name) {
        return request -> request.response()
                .putHeader("Content-Type", MEDIA_TYPES.get(FilenameUtils.getExtension(name)) + "; charset=utf-8")
                .end(Buffer.buffer(Uncheck.get(() -> IOUtils.resourceToByteArray("/org/feedmill/console/" + name))));
    }

    @Override
    public synchronized void close() {
        server.stop();
        workbench.close();
        vertx.close();
        if (ledger != null) {
            ledger.close();
        }
    }
}

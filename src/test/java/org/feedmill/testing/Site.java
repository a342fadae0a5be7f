package org.feedmill.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.feedmill.camel.Runner;

/** A folder in which Feedmill is set up as a user would: routes, settings and data. In feeds, {@code ~/} stands for it. */
public final class Site implements AutoCloseable {
    public static final String NUMBERS = "parser: {columns: [{name: n, type: integer}]}";

    public final HeardEvents heard = new HeardEvents();
    private final Path folder;
    private Runner runner;

    public Site(Path folder) throws IOException {
        this.folder = folder;
        settings("");
    }

    public static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(20));
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Path routes() {
        return path("routes");
    }

    public Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text.replace("~/", folder + "/"));
    }

    /** With no word on it, the console is off, so that no test takes its usual port. */
    public Site settings(String yaml) throws IOException {
        write("routes/feedmill.yaml", "data: '~/data'\n" + yaml + (yaml.contains("console:") ? "" : "\nconsole: off"));
        return this;
    }

    public Site feed(String name, String yaml, String template) throws IOException {
        write("routes/" + name + "/template.yaml", template);
        write("routes/" + name + "/feed.yaml", yaml);
        return this;
    }

    /** A feed named {@code numbers}, from {@code in} with no wait. */
    public Site feed(String yaml, String template) throws IOException {
        return feed("numbers", "from: file:~/in?delay=20\nsettle: 0s\n" + yaml, template);
    }

    public void drop(String name, String text) throws IOException {
        drop(name, text.getBytes(UTF_8));
    }

    /** Puts a whole file into {@code in}. */
    public void drop(String name, byte[] content) throws IOException {
        Folders.upload(Files.createDirectories(path("in")).resolve(name), content);
    }

    /** Runs the feeds in the background, until this is closed. */
    public Runner start() {
        runner = new Runner(routes(), heard::of);
        runner.start();
        return runner;
    }

    public Command runOnce() {
        return Command.run("run", "--once", routes());
    }

    /** A command that takes {@code --routes}. */
    public Command command(String... words) {
        return Command.run(
                Stream.concat(Stream.of(words), Stream.of("--routes", routes())).toArray());
    }

    /** The id of the latest import that {@code status} lists so. */
    public String idOf(String status) {
        List<String> lines = command("status").out().lines().toList();
        return lines.stream()
                .filter(line -> line.contains("  " + status + " "))
                .reduce((first, second) -> second)
                .orElseThrow(() -> new AssertionError("No import is " + status + " in " + lines))
                .split(" ", 2)[0];
    }

    public List<String> contents(String name) throws IOException {
        return Folders.contents(path(name));
    }

    public List<String> names(String name) throws IOException {
        return Folders.names(path(name));
    }

    @Override
    public void close() {
        if (runner != null) {
            runner.close();
            runner = null;
        }
    }
}

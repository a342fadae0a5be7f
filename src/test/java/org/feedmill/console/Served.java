package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.testing.Conversion;
import org.feedmill.testing.Site;
import tools.jackson.databind.JsonNode;

/** {@code ./feedmill run} as a real process, and a client of its console. */
final class Served implements AutoCloseable {
    static final String ANY_PORT = "console: {port: 0}";

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path log;
    private final Process process;

    Served(Site site) throws IOException {
        log = site.path("said");
        process = new ProcessBuilder(Path.of("feedmill").toAbsolutePath().toString(), "run")
                .directory(site.path("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Site.eventually().until(() -> !process.isAlive() || said().contains("Watching."));
        assertThat(process.isAlive()).as(said()).isTrue();
    }

    String said() throws IOException {
        return Files.readString(log);
    }

    URI address() throws IOException {
        return URI.create(StringUtils.substringBetween(said(), "The console is at ", "\n"));
    }

    /** Each header's name is followed by its value. */
    HttpResponse<String> get(String path, String... headers) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(address().resolve(path)), headers);
    }

    HttpResponse<String> post(String path, String body, String... headers) throws IOException, InterruptedException {
        return send(
                HttpRequest.newBuilder(address().resolve(path)).POST(HttpRequest.BodyPublishers.ofString(body)),
                headers);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request, String... headers)
            throws IOException, InterruptedException {
        return CLIENT.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString(UTF_8));
    }

    JsonNode json(String path) throws IOException, InterruptedException {
        return json(get(path));
    }

    static JsonNode json(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Conversion.parse(response.body());
    }

    /** Waits until the list has a file with a status, and gives the import's id. */
    String awaitImport(String file, String status) {
        return Site.eventually()
                .until(
                        () -> json("api/imports?status=" + status)
                                .get("imports")
                                .valueStream()
                                .filter(row -> row.get("file").asString().equals(file))
                                .map(row -> row.get("id").asString())
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Where the console listens, and whom it answers. */
@DisabledOnOs(OS.WINDOWS)
class GuardTest {
    private static final String TOKEN = "Walnut7Ibis9Quarry";

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).settings(Served.ANY_PORT).feed("to: file:~/out", Site.NUMBERS);
    }

    /** Java's client does not let a caller set the Host header. */
    private static String raw(Served served, String request) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), served.address().getPort())) {
            socket.setSoTimeout((int) Duration.ofMinutes(1).toMillis());
            socket.getOutputStream().write((request + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    @Test
    void withNoTokenItAnswersOnlyUnderLoopbacksNamesAndToItsOwnPages() throws Exception {
        site.drop("a.csv", "n\n1");
        try (Served served = new Served(site)) {
            String again = "api/imports/" + served.awaitImport("a.csv", "delivered") + "/again";

            assertThat(served.address().getHost()).isEqualTo("127.0.0.1");
            for (String host : List.of("localhost:9000", "127.0.0.1", "[::1]:8480")) {
                assertThat(raw(served, "GET /api/feeds HTTP/1.1\r\nHost: " + host))
                        .startsWith("HTTP/1.1 200");
            }
            for (String host : List.of("other.example", "localhost.other.example", "127.0.0.1.other.example:8480")) {
                assertThat(raw(served, "GET /api/feeds HTTP/1.1\r\nHost: " + host))
                        .startsWith("HTTP/1.1 403");
            }
            for (String origin : List.of("https://other.example", "http://127.0.0.1:1", "null")) {
                assertThat(served.post(again, "", "Origin", origin).statusCode())
                        .isEqualTo(403);
            }
            assertThat(served.get("api/imports", "Sec-Fetch-Site", "cross-site").statusCode())
                    .isEqualTo(403);
            assertThat(site.names("out")).hasSize(1);
            assertThat(served.get("")
                            .headers()
                            .firstValue("Content-Security-Policy")
                            .orElseThrow())
                    .contains("default-src 'self'", "frame-ancestors 'none'");
        }
    }

    @Test
    void withATokenAllButThePagesOwnFilesNeedIt() throws Exception {
        site.settings("console: {port: 0, token: " + TOKEN + "}");
        try (Served served = new Served(site)) {
            for (String path : List.of("api/feeds", "api/imports", "metrics", "health")) {
                assertThat(served.get(path).statusCode()).isEqualTo(401);
                assertThat(served.get(path, "Authorization", "Bearer " + TOKEN + "x")
                                .statusCode())
                        .isEqualTo(401);
                assertThat(served.get(path, "Authorization", "Bearer " + TOKEN).statusCode())
                        .isEqualTo(200);
            }
            assertThat(served.post("api/samples", "n\n1").statusCode()).isEqualTo(401);
            assertThat(served.get("").statusCode()).isEqualTo(200);
            assertThat(raw(served, "GET /api/feeds HTTP/1.1\r\nHost: feeds.example\r\nAuthorization: Bearer " + TOKEN))
                    .startsWith("HTTP/1.1 200");
            assertThat(served.said()).doesNotContain(TOKEN);
        }
    }

    @Test
    void anotherAddressNeedsAGoodToken() throws IOException {
        Command none = site.settings("console: {address: 0.0.0.0}").runOnce();
        Command weak =
                site.settings("console: {address: 0.0.0.0, token: Walnut7}").runOnce();

        assertThat(List.of(none.exit(), weak.exit())).containsOnly(2);
        assertThat(none.err()).contains("line 2", "needs a token");
        assertThat(weak.err()).contains("at least 16").doesNotContain("Walnut7");
    }

    @Test
    void aSampleThatIsTooLargeIsRefusedBeforeItIsRead() throws Exception {
        try (Served served = new Served(site)) {
            assertThat(raw(served, "POST /api/samples HTTP/1.1\r\nHost: localhost\r\nContent-Length: 104857601"))
                    .startsWith("HTTP/1.1 413")
                    .contains("100 MiB");
        }
    }

    @Test
    void aBusyPortDoesNotStopTheFeeds() throws Exception {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Served served = new Served(site.settings("console: {port: " + busy.getLocalPort() + "}"))) {
            site.drop("a.csv", "n\n1");

            Site.eventually().until(() -> served.said().contains("a.csv: delivered"));
            assertThat(served.said())
                    .contains("cannot listen on 127.0.0.1, port " + busy.getLocalPort(), "The feeds run without it.")
                    .doesNotContain("Exception");
        }
    }

    @Test
    void itCanBeTurnedOff() throws Exception {
        try (Served served = new Served(site.settings("console: off"))) {
            assertThat(served.said()).doesNotContain("console");
        }
    }
}

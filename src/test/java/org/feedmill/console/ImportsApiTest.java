package org.feedmill.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.feedmill.testing.Book;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What the pages of imports ask the server. */
@DisabledOnOs(OS.WINDOWS)
class ImportsApiTest {
    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).settings(Served.ANY_PORT).feed("to: file:~/out", Site.NUMBERS);
    }

    private static List<String> files(JsonNode page) {
        return page.get("imports").findValuesAsString("file");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void importsAreListedNewestFirstInPagesAndFilteredAndSummed(boolean isShared) throws Exception {
        if (isShared) {
            site.settings(Served.ANY_PORT + "\nledger: "
                    + Servers.postgres().directUrl(Servers.postgres().createDatabase()));
        }
        for (int n = 100; n < 155; n++) {
            site.drop(n + ".csv", "n\n" + n);
        }
        site.runOnce();
        try (Served served = new Served(site)) {
            site.drop("Half_100%.csv", "n\n1\nx");
            served.awaitImport("Half_100%.csv", "partial");
            site.drop("none.csv", "m\n1");
            served.awaitImport("none.csv", "refused");

            JsonNode first = served.json("api/imports");
            JsonNode second = served.json(
                    "api/imports?before=" + first.at("/imports/49/id").asString());

            assertThat(files(first)).hasSize(50).startsWith("none.csv", "Half_100%.csv");
            assertThat(files(second)).hasSize(7).doesNotContainAnyElementsOf(files(first));
            assertThat(List.of(
                            first.get("hasMore").asBoolean(),
                            second.get("hasMore").asBoolean()))
                    .containsExactly(true, false);
            assertThat(first.at("/imports/1").toString()).contains("\"accepted\":1,\"rejected\":1,\"skipped\":1");
            assertThat(files(served.json("api/imports?feed=numbers&name=hALF"))).containsExactly("Half_100%.csv");
            assertThat(files(served.json("api/imports?name=%25"))).containsExactly("Half_100%.csv");
            assertThat(files(served.json("api/imports?name=%27%20or%20%27%27%3D%27")))
                    .isEmpty();
            assertThat(files(served.json("api/imports?feed=other"))).isEmpty();

            JsonNode sums = served.json("api/chart?span=day").get("sums");
            assertThat(sums.findValues("files").stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .isEqualTo(57);
            assertThat(sums.findValues("accepted").stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .isEqualTo(56);
            assertThat(served.get("api/imports/none").body()).contains("none").doesNotContain("Exception");
        }
    }

    @Test
    void eachEntryOfAnArchiveHasItsOwnMarksAndRejects() throws Exception {
        site.drop(
                "both.zip",
                Packed.zip(
                        "a.csv",
                        "n\n1\nx",
                        "b.xlsx",
                        Book.xlsx().row("note", "n").row("", 2).row("late", "y").bytes()));
        try (Served served = new Served(site)) {
            List<String> entries = served.json("api/imports/" + served.awaitImport("both.zip", "partial"))
                    .get("entries")
                    .findValuesAsString("id");

            HttpResponse<String> rejects = served.get("api/imports/" + entries.get(0) + "/rejects");
            JsonNode marked =
                    served.json("api/imports/" + entries.get(1) + "/marked").at("/tables/0/rows/0");

            assertThat(rejects.body()).isEqualToIgnoringNewLines("nx");
            assertThat(rejects.headers().firstValue("Content-Disposition").orElseThrow())
                    .endsWith(".rejects.csv");
            assertThat(marked.get("cells")
                            .get(marked.at("/marks/0/position").asInt())
                            .asString())
                    .isEqualTo("y");
            assertThat(marked.at("/marks/0/cell").asString()).isEqualTo("B3");
        }
    }

    @Test
    void rejectsAreFetchedFromTheServerThatKeepsTheInput() throws Exception {
        try (SftpServer server = SftpServer.start(Files.createDirectory(site.path("server")))) {
            site.feed("numbers", "{from: '" + server.uri("in") + "', to: 'file:~/out', settle: 0s}", Site.NUMBERS)
                    .write("server/in/a.csv", "n\n1\nx\n");
            try (Served served = new Served(site)) {
                String id = served.awaitImport("a.csv", "partial");

                assertThat(served.get("api/imports/" + id + "/rejects").body()).isEqualTo("n\nx\n");
                assertThat(served.get("api/feeds").body()).doesNotContain(SftpServer.PASSWORD);
            }
        }
    }

    @Test
    void aDeliveredFileIsSentAgainOnlyIfThatIsAskedFor() throws Exception {
        site.drop("a.csv", "n\n1");
        try (Served served = new Served(site)) {
            String path = "api/imports/" + served.awaitImport("a.csv", "delivered");

            assertThat(served.post(path + "/replay", "").statusCode()).isEqualTo(400);
            assertThat(served.get(path + "/again").statusCode()).isEqualTo(404);
            assertThat(served.get(path + "x").statusCode()).isEqualTo(404);
            assertThat(served.get(path + "x/rejects").statusCode()).isEqualTo(404);
            assertThat(served.post(path + "x/again", "").statusCode()).isEqualTo(404);
            assertThat(site.names("out")).hasSize(1);

            String replay =
                    Served.json(served.post(path + "/again", "")).get("id").asString();

            assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":1}\n");
            assertThat(served.json(path).at("/replays/0").asString()).isEqualTo(replay);
        }
    }
}

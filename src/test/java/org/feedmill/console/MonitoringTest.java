package org.feedmill.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code /health} and {@code /metrics}. */
@DisabledOnOs(OS.WINDOWS)
class MonitoringTest {
    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).settings(Served.ANY_PORT).feed("to: file:~/out", Site.NUMBERS);
    }

    private static double metric(Served served, String name, String moreLabels) throws Exception {
        return Double.parseDouble(StringUtils.substringBetween(
                served.get("metrics").body(), "\nfeedmill_" + name + "{feed=\"numbers\"" + moreLabels + "} ", "\n"));
    }

    @Test
    void filesAndRowsAreCountedByStatusAndTheLastDeliveryOutlivesARestart() throws Exception {
        double start = (double) Instant.now().getEpochSecond();
        try (Served served = new Served(site)) {
            assertThat(metric(served, "last_delivery_timestamp_seconds", "")).isZero();
            site.drop("a.csv", "n\n1\n2\nx");
            site.drop("b.csv", "m\n1");
            Site.eventually()
                    .until(() -> served.said().contains("a.csv: partial")
                            && served.said().contains("b.csv: refused"));

            assertThat(metric(served, "files_total", ",status=\"partial\"")).isEqualTo(1);
            assertThat(metric(served, "files_total", ",status=\"refused\"")).isEqualTo(1);
            assertThat(metric(served, "files_total", ",status=\"delivered\"")).isZero();
            assertThat(metric(served, "rows_total", ",status=\"accepted\"")).isEqualTo(2);
            assertThat(metric(served, "rows_total", ",status=\"rejected\"")).isEqualTo(1);
            assertThat(served.json("health").get("status").asString()).isEqualTo("UP");
            served.awaitImport("a.csv", "partial");
        }
        try (Served served = new Served(site)) {
            assertThat(metric(served, "last_delivery_timestamp_seconds", "")).isGreaterThanOrEqualTo(start);
        }
    }

    @Test
    void aFeedWhoseTargetIsDownIsNotReadyButTheProcessIsAlive() throws Exception {
        Path obstacle = site.write("out", "a file where the folder should be");
        site.drop("a.csv", "n\n1");
        try (Served served = new Served(site)) {
            Site.eventually().until(() -> served.get("health").statusCode() == 503);

            assertThat(served.get("health").body()).contains("feed:numbers", "a.csv waits");
            assertThat(served.get("health/live").statusCode()).isEqualTo(200);
            assertThat(metric(served, "imports_waiting", "")).isEqualTo(1);
            assertThat(metric(served, "oldest_waiting_seconds", "")).isPositive();
            assertThat(served.json("api/feeds").at("/feeds/0/health").asString())
                    .isEqualTo("stuck");

            Files.delete(obstacle);

            Site.eventually().until(() -> served.get("health").statusCode() == 200);
            served.awaitImport("a.csv", "delivered");
            Site.eventually().until(() -> metric(served, "oldest_waiting_seconds", "") == 0);
        }
    }

    @Test
    void aHeldImportIsCountedUntilAUserGivesItUp() throws Exception {
        site.feed("to: 'sql:insert into t values (:#n)'\ndatabase: " + databaseThatTakesNoOne(), Site.NUMBERS);
        site.drop("a.csv", "n\n1");
        try (Served served = new Served(site)) {
            String id = served.awaitImport("a.csv", "held");
            Site.eventually().until(() -> metric(served, "imports_held", "") == 1);

            Served.json(served.post("api/imports/" + id + "/give-up", ""));

            served.awaitImport("a.csv", "given-up");
            Site.eventually().until(() -> metric(served, "imports_held", "") == 0);
        }
    }

    private static String databaseThatTakesNoOne() throws Exception {
        String url = Servers.postgres().directUrl(Servers.postgres().createDatabase());
        Sql.run(url, "create table t (n int check (n <> 1))");
        return url;
    }
}

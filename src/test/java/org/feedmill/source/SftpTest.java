package org.feedmill.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SftpTest {
    @TempDir
    Path folder;

    private Site site;
    private SftpServer server;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        server = SftpServer.start(Files.createDirectory(site.path("server")));
    }

    @AfterEach
    void tearDown() {
        server.close();
    }

    private Command run(String from, String to) throws IOException {
        return site.feed("numbers", "from: '" + from + "'\nto: '" + to + "'\nsettle: 0s", Site.NUMBERS)
                .runOnce();
    }

    private String bare(String path) {
        return "sftp://" + SftpServer.USER + "@127.0.0.1:" + server.port() + "/" + path
                + "?useUserKnownHostsFile=false";
    }

    @Test
    void aKeyLogsInAndNamesThatLookLikePatternsStayNames() throws IOException {
        String login = "&privateKeyFile=" + server.privateKey() + "&knownHostsFile=" + server.knownHosts();
        site.write("server/in/a*.csv", "n\n1\nx");
        site.write("server/in/ab?.csv", "n\n2");
        site.write("server/in/abc.csv", "n\n3");

        Command command = run(bare("in") + login, bare("/deep/out") + login);

        assertThat(command.err()).isEmpty();
        assertThat(site.contents("server/deep/out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n", "{\"n\":3}\n");
        assertThat(site.names("server/in/.done/" + site.idOf("partial")))
                .hasSize(5)
                .contains("a*.csv");
    }

    @Test
    void anUnknownHostKeyIsRefusedByDefault() throws IOException {
        site.write("server/in/a.csv", "n\n1");

        Command command = run(bare("in") + "&password=RAW(" + SftpServer.PASSWORD + ")", "file:~/out");

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("has a host key that is unknown", "knownHostsFile");
        assertThat(site.path("server/in/a.csv")).exists();
    }

    @Test
    void aServerThatRefusesWritesSaysWhatToSet() throws IOException {
        site.write("server/in/a.csv", "n\n1");
        try (SftpServer readOnly = SftpServer.startReadOnly(site.path("server"))) {
            assertThat(run(readOnly.uri("in"), "file:~/out").err()).contains("noop=true");

            run(readOnly.uri("in") + "&noop=true", "file:~/out");
            assertThat(site.runOnce().out()).doesNotContain("a.csv");
            site.write("server/in/a.csv", "n\n22");
            site.runOnce();
        }

        assertThat(site.contents("out")).containsExactlyInAnyOrder("{\"n\":1}\n", "{\"n\":22}\n");
        assertThat(site.names("server/in")).containsExactly("a.csv");
    }

    @Test
    void aFolderThatIsNotThereIsTold() throws IOException {
        Command command = run(server.uri("typo"), "file:~/out");

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("/typo does not exist");
    }

    @Test
    void aRefusedFileOnTheServerIsReplayedThere() throws IOException {
        site.write("server/in/a.csv", "m\n1");
        run(server.uri("in"), "file:~/out");
        site.write("routes/numbers/template.yaml", "parser: {columns: [{name: m}]}");

        assertThat(site.command("replay", site.idOf("refused")).exit()).isZero();

        assertThat(site.contents("out")).containsExactly("{\"m\":\"1\"}\n");
        assertThat(site.names("server/in/.done")).hasSize(1);
    }
}

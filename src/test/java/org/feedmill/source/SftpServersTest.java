package org.feedmill.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;
import org.apache.sshd.sftp.server.Handle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpFileSystemAccessor;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.apache.sshd.sftp.server.SftpSubsystemProxy;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.Relay;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which SFTP servers, and the URIs that name them, differ. */
class SftpServersTest {
    private final SftpSubsystemFactory files = new SftpSubsystemFactory();
    private final CompletableFuture<Boolean> testHasEnded = new CompletableFuture<>();

    private Site site;
    private SftpServer server;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        site = new Site(folder);
        server = SftpServer.start(site.path("server"), files);
    }

    @AfterEach
    void tearDown() {
        testHasEnded.complete(true);
        site.close();
        server.close();
    }

    private Site feed(String from, String to) throws IOException {
        return site.feed("numbers", "from: '" + from + "'\nto: '" + to + "'\nsettle: 0s", Site.NUMBERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"home/partner", "home/DOMAIN\\partner"})
    void aFolderStartsFromTheUsersOwnAndWithTwoSlashesFromTheRoot(String home) throws IOException {
        files.setFileSystemAccessor(new SftpFileSystemAccessor() {
            @Override
            public Path resolveLocalFilePath(SftpSubsystemProxy subsystem, Path root, String remote) {
                return root.resolve("/" + home).resolve(remote);
            }
        });
        site.write("server/" + home + "/in/a.csv", "n\n1");

        Command command = feed(server.uri("in"), server.uri("/srv/out")).runOnce();

        assertThat(command.err()).isEmpty();
        assertThat(site.contents("server/srv/out")).containsExactly("{\"n\":1}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "YES", "accept-new"})
    void aWordThatWouldTurnTheHostKeyCheckOffUnawaresIsAMistake(String word) throws IOException {
        site.write("server/in/a.csv", "n\n1");
        Files.writeString(server.knownHosts(), "");

        Command command = feed(server.uri("in") + "&strictHostKeyChecking=" + word, "file:~/out")
                .runOnce();

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("feed.yaml", "strictHostKeyChecking", "yes or no");
        assertThat(site.path("server/in/a.csv")).exists();
    }

    @Test
    void theHostKeyCheckCanBeTurnedOff() throws IOException {
        site.write("server/in/a.csv", "n\n1");
        Files.writeString(server.knownHosts(), "");

        feed(server.uri("in") + "&strictHostKeyChecking=no", "file:~/out").runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aHostMayBeAnIpv6Address() throws IOException {
        site.write("server/in/a.csv", "n\n1");
        String mapped = server.uri("in").replace("//127.0.0.1", "//[::ffff:127.0.0.1]");

        feed(mapped + "&strictHostKeyChecking=no", "file:~/out").runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aUserMayBeAMailAddress() throws IOException {
        String uri = server.uri("in").replace("username=partner&", "").replace("//", "//ann@example.com@");

        assertThat(feed(uri, "file:~/out").runOnce().err())
                .contains("sftp://ann@example.com@127.0.0.1:" + server.port() + " refuses the login");
    }

    @ParameterizedTest
    @CsvSource({"sftp://ann@files_1/in,0", "sftp://ann@files:65536/in,2", "sftp://ann@/in,2"})
    void aHostMayHaveAnUnderscoreButMustBeThereAndHaveAPortThatCanBe(String uri, int status) throws IOException {
        feed(uri, "file:~/out");

        assertThat(Command.run("check", site.routes()).exit()).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                SftpConstants.SSH_FXP_INIT,
                SftpConstants.SSH_FXP_READDIR,
                SftpConstants.SSH_FXP_READ,
                SftpConstants.SSH_FXP_WRITE
            })
    void aServerThatKeepsTheSessionAliveButStopsAnsweringIsLeftAndTriedAgain(int request) throws IOException {
        AtomicBoolean hasHung = new AtomicBoolean();
        files.addSftpEventListener(new SftpEventListener() {
            @Override
            public void received(ServerSession session, int type, int id) {
                if (type == request && !hasHung.getAndSet(true)) {
                    testHasEnded.join();
                }
            }
        });
        site.write("server/in/a.csv", "n" + "\n1".repeat(500_000));
        String patience = "&soTimeout=1500";

        feed(server.uri("in") + patience, server.uri("out") + patience).start();

        assertThat(site.heard.awaitFailure("has not answered for")).contains("soTimeout");
        site.heard.awaitImport(1);
        assertThat(site.contents("server/out")).containsExactly("{\"n\":1}\n".repeat(500_000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"&serverAliveInterval=500", "&soTimeout=1500"})
    void aNetworkThatGoesSilentDuringAnUploadIsLeftAndTriedAgain(String limit) throws IOException {
        site.drop("a.csv", "n" + "\n1".repeat(1_000_000));
        AtomicLong sent = new AtomicLong();
        AtomicBoolean hasHung = new AtomicBoolean();
        try (Relay network = Relay.to(server.port())) {
            network.loseNextReplyTo(
                    bytes -> sent.addAndGet(bytes.length) > 100_000 && !hasHung.getAndSet(true) && testHasEnded.join());
            String uri = server.uri("out").replace(":" + server.port() + "/", ":" + network.port() + "/");

            feed("file:~/in", uri + "&strictHostKeyChecking=no" + limit).start();

            site.heard.awaitImport(1);
        }
        assertThat(site.heard.failures).isNotEmpty();
        assertThat(site.contents("server/out")).containsExactly("{\"n\":1}\n".repeat(1_000_000));
    }

    @Test
    void theUsersOwnFolderMayBeTheInbox() throws IOException {
        site.write("server/a.csv", "n\n1");

        feed(server.uri(""), server.uri("out")).runOnce();

        assertThat(site.contents("server/out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aGatewayThatHasLostItsServerIsDownAndTheFileIsNotToBlame() throws IOException {
        files.addSftpEventListener(new SftpEventListener() {
            @Override
            public void opening(ServerSession session, String remote, Handle handle) throws IOException {
                if (handle.getFile().toString().endsWith(".ndjson")) {
                    throw new SftpException(SftpConstants.SSH_FX_CONNECTION_LOST, "Connection lost");
                }
            }
        });
        site.drop("a.csv", "n\n1");

        assertThat(feed("file:~/in", server.uri("out")).runOnce().err()).contains("is down");
    }

    @Test
    void aFileInPlaceOfTheFolderIsTold() throws IOException {
        site.write("server/in/a.csv", "n\n1");

        Command command = feed(server.uri("in/a.csv"), "file:~/out").runOnce();

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("a file is in the way at", "/in/a.csv");
    }

    @Test
    void aLinkIsNeverFollowed() throws IOException {
        site.write("server/private.csv", "n\n7");
        site.write("server/in/b.csv", "n\n1");
        Files.createSymbolicLink(site.path("server/in/a.csv"), Path.of("../private.csv"));

        Command command = feed(server.uri("in"), "file:~/out").runOnce();

        assertThat(command.err()).contains("a.csv waits", "it is a link");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aFileIsFoundAmongThousands() throws IOException {
        for (int number = 0; number < 5000; number++) {
            site.write("server/in/" + "x".repeat(100) + number + ".txt", "");
        }
        site.write("server/in/żółć a.csv", "n\n1");

        feed(server.uri("in") + "&includeExt=csv", "file:~/out").runOnce();

        assertThat(site.names("out")).singleElement().asString().startsWith("żółć a.");
    }
}

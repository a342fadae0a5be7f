package org.feedmill.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSch;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.camel.impl.DefaultCamelContext;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SftpServerTest {
    @TempDir
    Path root;

    @Test
    void givesAUriThatCamelCanUse() throws Exception {
        try (SftpServer server = SftpServer.start(root);
                DefaultCamelContext camel = new DefaultCamelContext()) {
            camel.start();
            camel.createProducerTemplate().sendBody(server.uri("out") + "&strictHostKeyChecking=yes&fileName=a", "x");
        }

        assertThat(root.resolve("out/a")).hasContent("x");
    }

    @Test
    void losesTheReplyOfARenameThatTookEffect() throws Exception {
        Files.writeString(root.resolve("first"), "x");
        try (SftpServer server = SftpServer.start(root)) {
            ChannelSftp sftp = connectWithKey(server);
            server.loseNextRenameReply("/third"::equals);
            sftp.rename("first", "second");

            assertThatThrownBy(() -> sftp.rename("second", "third")).isInstanceOf(SftpException.class);

            assertThat(server.repliesLost()).isEqualTo(1);
            assertThat(root.resolve("third")).hasContent("x");
        }
    }

    @Test
    void refusesEveryWriteWhenReadOnly() throws Exception {
        Files.writeString(root.resolve("a"), "x");
        try (SftpServer server = SftpServer.startReadOnly(root)) {
            ChannelSftp sftp = connectWithKey(server);
            List<ThrowingCallable> writes = List.of(
                    () -> sftp.put(InputStream.nullInputStream(), "a"),
                    () -> sftp.put(InputStream.nullInputStream(), "b"),
                    () -> sftp.mkdir("b"),
                    () -> sftp.rename("a", "b"),
                    () -> sftp.setMtime("a", 0),
                    () -> sftp.rm("a"));

            for (ThrowingCallable write : writes) {
                assertThatThrownBy(write)
                        .isInstanceOfSatisfying(
                                SftpException.class,
                                refusal -> assertThat(refusal.id).isEqualTo(ChannelSftp.SSH_FX_PERMISSION_DENIED));
            }
            assertThat(sftp.get("a")).hasContent("x");
            assertThat(root.resolve("b")).doesNotExist();
        }
    }

    private static ChannelSftp connectWithKey(SftpServer server) throws JSchException {
        JSch client = new JSch();
        client.setKnownHosts(server.knownHosts().toString());
        client.addIdentity(server.privateKey().toString());
        Session session = client.getSession(SftpServer.USER, "127.0.0.1", server.port());
        session.setConfig("StrictHostKeyChecking", "yes");
        session.connect();
        ChannelSftp sftp = (ChannelSftp) session.openChannel("sftp");
        sftp.connect();
        return sftp;
    }
}

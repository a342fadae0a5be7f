package org.feedmill.bench.target;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.feedmill.bench.FeedmillOutput;
import org.feedmill.bench.ValueDigest;
import org.feedmill.testing.servers.SftpServer;
import org.jspecify.annotations.Nullable;

/** The run's own {@code out/}, behind an SFTP server. */
public final class SftpFolder implements Target {
    private static final String OUT = "out";

    private @Nullable SftpServer server;

    @Override
    public Map<String, String> open(Path folder) throws IOException {
        Files.createDirectory(folder.resolve(OUT));
        server = SftpServer.start(folder);
        return Map.of("to", server.uri(OUT));
    }

    @Override
    public ValueDigest drain(Path folder) throws IOException {
        Objects.requireNonNull(server).close();
        return ValueDigest.of(FeedmillOutput.document(folder.resolve(OUT)));
    }
}

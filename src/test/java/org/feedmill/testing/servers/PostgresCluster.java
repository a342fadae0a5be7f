package org.feedmill.testing.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A PostgreSQL server process with a new data folder. */
final class PostgresCluster implements AutoCloseable {
    /** PostgreSQL refuses to run as root. */
    private static final String UNPRIVILEGED_USER = "nobody";

    private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));

    private final Path folder;
    private final Path programs;
    private final Path data;

    PostgresCluster(Path folder, int port, String user, String password) throws IOException {
        this.folder = folder;
        programs = PostgresPrograms.find(folder);
        data = folder.resolve("data");
        Path passwordFile = Files.writeString(folder.resolve("password"), password);
        if (IS_ROOT) {
            giveAway(folder);
        }
        run(
                "initdb",
                "--username=" + user,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        Files.writeString(data.resolve("postgresql.conf"), settings(port), StandardOpenOption.APPEND);
        Path log = folder.resolve("server.log");
        try {
            run("pg_ctl", "start", "--wait", "--log=" + log);
        } catch (IOException e) {
            throw Files.exists(log) ? new IOException(Files.readString(log), e) : e;
        }
    }

    @Override
    public void close() {
        try {
            run("pg_ctl", "stop", "--wait", "--mode=immediate");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tests stop the server's clients, never the machine, so it need not sync. */
    private static String settings(int port) {
        return """
                listen_addresses = '%s'
                port = %d
                unix_socket_directories = ''
                max_connections = 400
                fsync = off
                """.formatted(Loopback.HOST, port);
    }

    private static void giveAway(Path folder) throws IOException {
        UserPrincipal owner =
                folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(UNPRIVILEGED_USER);
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.filter(path -> !Files.isSymbolicLink(path)).toList()) {
                Files.setOwner(path, owner);
            }
        }
    }

    private void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(IS_ROOT ? List.of("runuser", "-u", UNPRIVILEGED_USER, "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.add("--pgdata=" + data);
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed:\n" + output);
        }
    }
}

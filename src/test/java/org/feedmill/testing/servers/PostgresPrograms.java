package org.feedmill.testing.servers;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/**
 * Finds PostgreSQL's programs: the installed ones, else those that Maven fetched. {@code -Dpostgres.bundled} takes the
 * latter in any case.
 */
final class PostgresPrograms {
    private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");

    private PostgresPrograms() {}

    /** The folder with {@code initdb} and {@code pg_ctl}. Bundled programs are unpacked under {@code scratch}. */
    static Path find(Path scratch) throws IOException {
        Optional<Path> installed = Boolean.getBoolean("postgres.bundled") ? Optional.empty() : installed();
        return installed.isPresent() ? installed.get() : unpackBundled(scratch.resolve("programs"));
    }

    private static Optional<Path> installed() throws IOException {
        Stream<Path> onPath = Stream.of(
                        Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1))
                .map(Path::of);
        try (Stream<Path> versions = Files.isDirectory(DEBIAN_VERSIONS) ? Files.list(DEBIAN_VERSIONS) : Stream.of()) {
            return Stream.concat(versions.sorted(Comparator.reverseOrder()).map(home -> home.resolve("bin")), onPath)
                    .filter(bin -> Stream.of("initdb", "pg_ctl", "postgres")
                            .allMatch(program -> Files.isExecutable(bin.resolve(program))))
                    .findFirst();
        }
    }

    private static Path unpackBundled(Path home) throws IOException {
        try (TarArchiveInputStream tar =
                new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(bundledArchive())))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = home.resolve(entry.getName()).normalize();
                Files.createDirectories(entry.isDirectory() ? path : path.getParent());
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, path);
                    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-xr-x"));
                }
            }
        }
        return home.resolve("bin");
    }

    private static InputStream bundledArchive() throws IOException {
        String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String name = switch (system) {
            case "Linux amd64" -> "/postgres-linux-x86_64.txz";
            case "Linux aarch64" -> "/postgres-linux-arm_64.txz";
            default -> throw new IOException("On " + system + ", install PostgreSQL and put it on the PATH.");
        };
        return Objects.requireNonNull(PostgresPrograms.class.getResourceAsStream(name), name);
    }
}

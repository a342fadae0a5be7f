package org.feedmill.bench.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Uses folders as a partner or a reader does. */
public final class Folders {
    private Folders() {}

    /** Makes the folder, without what an earlier run left in it. */
    public static Path fresh(Path folder) throws IOException {
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder);
        }
        return Files.createDirectories(folder);
    }

    /** Writes under another name first, so that the file appears whole. */
    public static void drop(Path file, byte[] content) throws IOException {
        Path unfinished = Files.write(file.resolveSibling(file.getFileName() + ".part"), content);
        Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Makes the folder, with a hard link to the file {@code input} or to each file under it. */
    public static Path linkInto(Path folder, Path input) throws IOException {
        Files.createDirectory(folder);
        for (Path file : filesUnder(input)) {
            Files.createLink(folder.resolve(file.getFileName()), file);
        }
        return folder;
    }

    /** Nothing for a folder that is not there yet. */
    public static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    /** The entries whose names end so, without those that are still staged. */
    public static List<Path> published(Path folder, String ending) throws IOException {
        return entries(folder).stream()
                .filter(entry -> !isHidden(entry) && entry.toString().endsWith(ending))
                .toList();
    }

    public static List<Path> staged(Path folder) throws IOException {
        return entries(folder).stream().filter(Folders::isHidden).toList();
    }

    /** The files at any depth. */
    public static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }

    private static boolean isHidden(Path entry) {
        return entry.getFileName().toString().startsWith(".");
    }
}

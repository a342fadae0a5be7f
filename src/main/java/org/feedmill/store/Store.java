package org.feedmill.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A folder on this machine or on a server, for one thread at a time. Paths start from it, and have {@code /} between names. */
public interface Store extends Closeable {
    /** The path of the store's own folder. */
    String ROOT = "";

    static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    /** How users know a path. It holds no secret. */
    String describe(String path);

    boolean isLocal();

    /** Throws {@link NoSuchFileException} if there is no such folder. */
    List<Listed> list(String folder) throws IOException;

    Optional<Listed> find(String path) throws IOException;

    /** Makes a folder and those above it, durably, unless it is there. */
    void makeFolder(String folder) throws IOException;

    /** Makes folders in one that is there. They survive a power cut once that is synced. */
    default void makeFolders(Collection<String> folders) throws IOException {
        for (String folder : folders) {
            makeFolder(folder);
        }
    }

    /** Renames in one step. Gives false if the file, or the folder of its new name, is not there. */
    boolean rename(String from, String to) throws IOException;

    /**
     * Stores a new file. It survives a power cut once it and its folder are synced.
     *
     * @param mayShare whether the two files may be one on disk, as nothing else will read the local one
     */
    void put(Path local, String path, boolean mayShare) throws IOException;

    /** Makes a file that has just been put newer than those put before it. A server's files are so already. */
    default void stamp(String path) throws IOException {}

    /** The file on this machine: itself, or else the copy, which this makes. */
    Path fetch(String path, Path copy) throws IOException;

    /** Deletes a file, if it is there. */
    void delete(String path) throws IOException;

    /** Deletes a folder, unless it holds anything. */
    void deleteIfEmpty(String folder) throws IOException;

    /** Makes the content of these files and folders survive a power cut, where it can, in any order. */
    void sync(Collection<String> paths) throws IOException;

    /** Deletes a folder that holds only files, if it is there. */
    default void deleteFolder(String folder) throws IOException {
        for (Listed entry : listIfThere(folder)) {
            delete(join(folder, entry.name()));
        }
        deleteIfEmpty(folder);
    }

    /** As {@link #list}, where a missing folder is an empty one. */
    default List<Listed> listIfThere(String folder) throws IOException {
        try {
            return list(folder);
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }
}

package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Tells when a file has changed, with no need to read it. */
public final class FileStamps {
    private FileStamps() {}

    /** The time of the last change of any kind tells a copy that has kept its size and its date. */
    public static Map<String, Object> of(Path file) throws IOException {
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        return Files.readAttributes(
                file, isUnix ? "unix:size,lastModifiedTime,ctime,fileKey" : "size,lastModifiedTime,creationTime");
    }
}

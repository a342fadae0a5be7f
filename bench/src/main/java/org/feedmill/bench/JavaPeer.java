package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A peer in a JVM of its own, with default flags. Its arguments are the input, the file to write, and the file
 * for rejected rows, one a line with no header. A peer that stops at a bad row need not make that file.
 *
 * @param library the class path to use, as named in {@code pom.xml}
 * @param mainClass a name, since the harness does not have the jars to load it
 */
public record JavaPeer(Layout layout, String name, String library, String mainClass, String output)
        implements Contender {
    public static final String XML = "document.xml";
    private static final String REJECTS = "rejects.csv";

    public JavaPeer(Layout layout, String name, String library, String mainClass) {
        this(layout, name, library, mainClass, "rows.ndjson");
    }

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException {
        return new Invocation(
                List.of(
                        Invocation.JAVA,
                        // The JDK's XML parser counts each &amp; toward these limits.
                        "-Djdk.xml.maxGeneralEntitySizeLimit=0",
                        "-Djdk.xml.totalEntitySizeLimit=0",
                        "-cp",
                        layout.classPath(library),
                        mainClass,
                        input.toString(),
                        output,
                        REJECTS),
                Map.of(),
                Set.of(0));
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return new Outcome(ValueDigest.of(folder.resolve(output)), rejectedRows(folder));
    }

    public static long rejectedRows(Path folder) throws IOException {
        Path rejects = folder.resolve(REJECTS);
        return Files.exists(rejects) ? LineCount.of(rejects) : 0;
    }
}

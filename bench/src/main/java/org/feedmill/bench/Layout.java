package org.feedmill.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** Where things are, given the absolute path of {@code bench/}. */
public record Layout(Path home) {
    /** The scripts in {@code bench/} say where they are. */
    public static Layout ofThisRun() {
        return new Layout(Path.of(System.getProperty("bench.home", "bench")).toAbsolutePath());
    }

    /** Generated inputs and the contenders' working folders: one file system, so that hard links work. */
    public Path data() {
        return home.resolve("data");
    }

    /** Where one version of a workload's generator keeps its input of one size. */
    public Path inputs(String workload, int version, int rows) {
        return data().resolve(workload + "-v" + version + "-" + rows);
    }

    /** The folder with a workload's templates and any {@code feed.yaml}. */
    public Path feed(String workload) {
        return home.resolve("workloads").resolve(workload);
    }

    Path launcher() {
        return home.resolveSibling("feedmill");
    }

    /** The jar and the libraries that the launcher builds and runs. */
    public Path libraries() {
        return home.resolveSibling("target").resolve("launcher/lib");
    }

    /** The bench's classes and the jars that {@code pom.xml} lists for a library, or for several joined by "+". */
    String classPath(String libraries) throws IOException {
        Path target = home.resolve("target");
        StringJoiner classPath = new StringJoiner(File.pathSeparator)
                .add(target.resolve("classes").toString());
        for (String library : libraries.split("\\+", -1)) {
            classPath.add(Files.readString(target.resolve(library + ".classpath")));
        }
        return classPath.toString();
    }
}

package org.feedmill.bench.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Writes the {@code routes/} folder that Feedmill finds in its working folder. */
public record Routes(Path workingFolder) {
    public void writeSettings(Map<String, String> settings) throws IOException {
        write(routes().resolve("feedmill.yaml"), settings);
    }

    /** The feed gets a copy of the template in {@code workload}. */
    public void writeFeed(String name, Path workload, Map<String, String> settings) throws IOException {
        Path feed = routes().resolve(name);
        write(feed.resolve("feed.yaml"), settings);
        Files.copy(workload.resolve("template.yaml"), feed.resolve("template.yaml"));
    }

    private Path routes() {
        return workingFolder.resolve("routes");
    }

    private static void write(Path file, Map<String, String> settings) throws IOException {
        StringBuilder yaml = new StringBuilder();
        new TreeMap<>(settings)
                .forEach((key, value) -> yaml.append("%s: '%s'\n".formatted(key, value.replace("'", "''"))));
        Files.createDirectories(file.getParent());
        Files.writeString(file, yaml);
    }
}

package org.feedmill.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Does what one page says, in a folder of its own, with the real command. */
final class PageRun {
    private static final Path CHECKOUT = Path.of("").toAbsolutePath();
    private static final Path SURROUNDINGS = Path.of("src/test/resources/org/feedmill/manual");
    private static final Pattern PLACE_OF_EXAMPLE = Pattern.compile("(?m)^( *)EXAMPLE\\n");
    private static final String PROMPT = "$ ";

    /** What the examples' placeholders name. Checking a feed connects to nothing. */
    private static final Map<String, String> PLACEHOLDERS = Map.of(
            "KAFKA", "127.0.0.1:9092",
            "DATABASE", "jdbc:postgresql://127.0.0.1/example",
            "SFTP_PASSWORD", "example",
            "DB_PASSWORD", "example",
            "LEDGER_PASSWORD", "example",
            "CONSOLE_TOKEN", "sixteen-or-more-characters");

    private final Path folder;
    private final Path printed;

    PageRun(Page page, Path scratch) throws IOException {
        folder = Files.createDirectory(scratch.resolve("a folder"));
        printed = scratch.resolve("printed");
        Files.createSymbolicLink(folder.resolve("feedmill"), CHECKOUT.resolve("feedmill"));
        if (page.blocks().stream().anyMatch(block -> block.text().contains("routes/calls/"))) {
            FileUtils.copyDirectory(
                    new File("routes/calls"), folder.resolve("routes/calls").toFile());
        }
        Path surroundings = SURROUNDINGS.resolve(page.name());
        if (Files.exists(surroundings)) {
            FileUtils.copyDirectory(surroundings.toFile(), folder.toFile());
        }
    }

    /** Saves an example. One that is a fragment goes where its surroundings say EXAMPLE. */
    void save(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Matcher place = PLACE_OF_EXAMPLE.matcher(Files.exists(file) ? Files.readString(file) : "");
        Files.writeString(
                file,
                place.find()
                        ? place.replaceFirst(Matcher.quoteReplacement(
                                text.indent(place.group(1).length())))
                        : text);
    }

    /** Checks a YAML file. If NAME.csv and NAME.out stand beside it, it must turn the one into the other. */
    void check(String name) throws IOException, InterruptedException {
        assertThat(run("feedmill check " + name + "; echo $?")).as(name).matches("(.*: ok.*\n)+0\n");
        String stem = StringUtils.substringBeforeLast(name, ".");
        Path expected = folder.resolve(stem + ".out");
        if (Files.exists(expected)) {
            assertThat(run("feedmill convert -t " + name + " " + stem + ".csv"))
                    .startsWith(Files.readString(expected) + stem + ".csv: delivered");
        }
    }

    /** Types a session's commands, which must print its other lines. Three dots stand for any text. */
    void type(String session) throws IOException, InterruptedException {
        List<String> lines = session.lines().toList();
        String commands = lines.stream()
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> line.substring(PROMPT.length()))
                .collect(joining("\n"));
        String expected = lines.stream()
                .filter(line -> !line.startsWith(PROMPT))
                .map(line -> line.equals("...") ? "(?s:.*)" : anyTextForDots(line) + "\n")
                .collect(joining());
        assertThat(run(commands)).as(session).matches(expected);
    }

    private static String anyTextForDots(String line) {
        return Stream.of(line.split("\\.{3,}", -1)).map(Pattern::quote).collect(joining(".+"));
    }

    private String run(String commands) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", commands)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(printed.toFile());
        Map<String, String> environment = shell.environment();
        environment.putAll(PLACEHOLDERS);
        environment.put("FEEDMILL", CHECKOUT.resolve("target/launcher").toString());
        environment.put(
                "PATH", CHECKOUT + ":" + Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH"));
        Process process = shell.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as(commands).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(printed);
    }
}

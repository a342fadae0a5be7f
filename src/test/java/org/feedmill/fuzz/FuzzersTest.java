package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A short run of each target of {@code tools/fuzz}. */
class FuzzersTest {
    private static final Path SOURCES = Path.of("src/test/java/org/feedmill/fuzz");
    private static final Path RESOURCES = Path.of("src/test/resources/org/feedmill/fuzz");
    private static final String ENDING = "Fuzzer.java";
    private static final int RUNS = 1500;

    @TempDir
    Path folder;

    static Stream<String> targets() throws IOException {
        return Folders.names(SOURCES).stream()
                .filter(name -> name.endsWith(ENDING))
                .map(name -> name.replace(ENDING, ""));
    }

    /** Coverage does not guide these runs: it varies with each JVM's order of hash tables, and so would the inputs. */
    @ParameterizedTest
    @MethodSource("targets")
    void theSameMutationsOfItsSeedsGiveNoFinding(String target) throws Exception {
        String log = jazzer(target, "--hooks=false", "-keep_seed=1", "-runs=" + RUNS);

        assertThat(log).contains("Done " + RUNS + " runs");
    }

    @Test
    void jazzerSeesTheCoverageOfOurClasses() throws Exception {
        String log = jazzer("Expression", "--instrumentation_includes=org.feedmill.expression.**", "-runs=0");

        assertThat(log).containsPattern("INITED cov: \\d{3}").doesNotContain("Failed to instrument");
    }

    private String jazzer(String target, String... options) throws IOException, InterruptedException {
        Path seeds = RESOURCES.resolve(target).resolve("seeds");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                "@" + RESOURCES.resolve("jazzer.args"),
                "--target_class=org.feedmill.fuzz." + target + "Fuzzer",
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + Files.createDirectories(Path.of("target/fuzz", target, "findings")) + "/",
                "-dict=" + RESOURCES.resolve(target).resolve("dictionary"),
                "-seed=1",
                // A folder would be read in the file system's order.
                Folders.names(seeds).stream()
                        .map(name -> seeds.resolve(name).toString())
                        .collect(joining(",", "-seed_inputs=", ""))));
        command.addAll(List.of(options));
        Path logFile = folder.resolve("log");
        Process jazzer = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(logFile.toFile())
                .start();
        boolean hasEnded = jazzer.waitFor(10, TimeUnit.MINUTES);
        jazzer.destroyForcibly();
        String log = Files.readString(logFile, ISO_8859_1);
        assertThat(hasEnded && jazzer.exitValue() == 0).as("%s", log).isTrue();
        return log;
    }
}

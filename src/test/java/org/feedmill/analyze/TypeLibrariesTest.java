package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.feedmill.cli.Main;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A type's library slows the start, so only a template that has the type may load it. */
class TypeLibrariesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"phone,+48601234567,com.google.i18n", "iban,NO9386011117947,org.apache.commons.validator"})
    void aTemplateLoadsOnlyTheLibraryOfItsOwnType(String type, String cell, String library) throws Exception {
        Files.writeString(folder.resolve("t.yaml"), "parser: {columns: [{name: v, type: " + type + "}]}");
        Files.writeString(folder.resolve("in.csv"), "v\n" + cell + "\n");

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xlog:class+load:file=classes.log",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "convert",
                        "-t",
                        "t.yaml",
                        "in.csv")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("said").toFile())
                .start();

        assertThat(process.waitFor())
                .as(Files.readString(folder.resolve("said")))
                .isZero();
        String loaded = Files.readString(folder.resolve("classes.log"));
        assertThat(Stream.of("com.google.i18n", "org.apache.commons.validator").filter(loaded::contains))
                .containsExactly(library);
    }
}

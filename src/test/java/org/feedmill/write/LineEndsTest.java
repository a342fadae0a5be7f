package org.feedmill.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.cli.Main;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineEndsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"format: csv", "format: xml, indent: 2, xslt: copy.xsl"})
    void resultsHaveLineFeedsWhereThePlatformHasOtherLineEnds(String output) throws Exception {
        Files.writeString(folder.resolve("copy.xsl"), """
                <stylesheet version="3.0" xmlns="http://www.w3.org/1999/XSL/Transform">
                  <output indent="yes"/>
                  <mode on-no-match="shallow-copy"/>
                </stylesheet>
                """);
        Files.writeString(
                folder.resolve("t.yaml"), "parser: {columns: [{name: n, type: integer}]}\noutput: {" + output + "}");
        Files.writeString(folder.resolve("in.csv"), "n\n1\nx\n");

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dline.separator=\r\n",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "convert",
                        "--template=t.yaml",
                        "--output=out",
                        "in.csv")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = process.inputReader().readAllAsString();

        assertThat(process.waitFor()).as(said).isEqualTo(3);
        assertThat(Folders.contents(folder.resolve("out")))
                .hasSize(4)
                .allSatisfy(text -> assertThat(text).contains("\n").doesNotContain("\r"));
    }
}

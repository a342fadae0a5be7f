package org.feedmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    @TempDir
    Path folder;

    private Path template;
    private Path out;

    @BeforeEach
    void writeTemplate() throws IOException {
        template = file("template.yaml", "parser: {columns: [{name: n, type: integer}]}");
        out = folder.resolve("out");
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void withNoFolderDataGoesToStandardOutputAndErrorsToStandardError() throws IOException {
        Command command = Command.run("convert", "-t", template, file("a.csv", "n\n1\nx\n"), file("b.csv", "m\n2\n"));

        assertThat(command.out()).isEqualTo("{\"n\":1}\n");
        assertThat(command.err())
                .contains(
                        "\"code\":\"bad-value\"",
                        "a.csv: partial, 1 accepted, 1 rejected, 1 skipped",
                        "b.csv: refused");
        assertThat(command.exit()).isEqualTo(4);
    }

    @Test
    void namesResultsByTheStem() throws IOException {
        Command.run(
                "convert",
                "-t",
                template,
                "-o",
                out,
                file("2024.01 a.TXT", "n\n1\nx\n"),
                file("@plain", "n\n1\nx\n"),
                file("b.csv.gz", "n\n1"));

        assertThat(Folders.names(out))
                .hasSize(10)
                .contains(
                        "2024.01 a.rows.ndjson",
                        "2024.01 a.rejects.TXT",
                        "@plain.rejects.txt",
                        "@plain.errors.ndjson",
                        "b.report.json");
    }

    @Test
    void aMissingFileIsAWrongCallThatStopsNoOther() throws IOException {
        Command command =
                Command.run("convert", "-t", template, "-o", out, folder.resolve("gone.csv"), file("a.csv", "n\n1\n"));

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("gone.csv does not exist");
        assertThat(Folders.names(out)).containsExactly("a.report.json", "a.rows.ndjson");
    }

    @Test
    void twoInputsWithOneStemAreAnError() throws IOException {
        Command command =
                Command.run("convert", "-t", template, "-o", out, file("a.csv", "n\n1"), file("x/a.txt", "n\n2"));

        assertThat(command.exit()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    @Test
    void neverReplacesAnInput() throws IOException {
        Path rejects = file("a.rejects.csv", "n\n2\n");

        assertThat(Command.run("convert", "-t", template, "-o", folder, file("a.csv", "n\n1"), rejects)
                        .exit())
                .isEqualTo(2);
        assertThat(rejects).hasContent("n\n2\n");
    }

    @Test
    void anEarlierRunsResultsDoNotPassForThisOnes() throws IOException {
        Command.run("convert", "-t", template, "-o", out, file("a.csv", "n\n1\nx\n"));
        Command.run("convert", "-t", template, "-o", out, file("a.csv", ""));

        assertThat(Folders.names(out)).containsExactly("a.errors.ndjson", "a.report.json");
    }

    @Test
    void aFolderThatCannotBeMadeIsAClearFault() throws IOException {
        Command command = Command.run("convert", "-t", template, "-o", file("out", ""), file("a.csv", "n\n1"));

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("a file is in the way").doesNotContain("Exception");
    }

    @Test
    void aFilesTextCannotSteerTheTerminal() throws IOException {
        Command command = Command.run("convert", "-t", template, "-o", out, file("a.csv", "\u001b[2Jx\n"));

        assertThat(command.err()).contains("\\u001b[2Jx").doesNotContain("\u001b");
    }

    @Test
    void aWrongCallShowsTheUsage() {
        assertThat(Command.run("convert").exit()).isEqualTo(2);
        assertThat(Command.run().err()).contains("Usage: feedmill");
        assertThat(Command.run("run", "--help").out()).contains("--once");
    }
}

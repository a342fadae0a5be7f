package org.feedmill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.feedmill.testing.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class StreamedInputTest {
    private static final String TEMPLATE =
            "parser: {header: false, columns: [{name: a}]}\nlimits: {recordSize: 1 KiB}\n";

    @Test
    void aLineThatNeverEndsIsRefused() {
        try (ImportProcess process = new ImportProcess()
                .template(Template.parseWithoutFiles(TEMPLATE)).stream(
                        new InfiniteCircularInputStream(new byte[] {'x'}), "endless.csv")) {
            assertThat(process.convert().report().cause()).contains("limits.recordSize");
            assertThat(process.parse().report().status()).isEqualTo(Status.REFUSED);
        }
    }

    @Test
    void recordsWithNoLineBreaksAreReadToTheEndOnceTheTemplateKnowsThem() {
        try (ImportProcess process = new ImportProcess()
                .template(Template.parseWithoutFiles(TEMPLATE)).stream(
                        new ByteArrayInputStream("abc~".repeat(100_000).getBytes(UTF_8)), "a.csv")) {
            assertThat(process.convert().report().status()).isEqualTo(Status.REFUSED);

            process.tokenizer("{recordSeparator: '~'}");

            assertThat(process.convert().report().rows().accepted()).isEqualTo(100_000);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void eachCommandRefusesAnEndlessPipe(@TempDir Path folder) throws IOException {
        Path template = Files.writeString(folder.resolve("t.yaml"), TEMPLATE);

        assertThat(new Command[] {
                    Command.run("convert", "-t", template, "/dev/zero"),
                    Command.run("preview", "-t", template, "/dev/zero"),
                    Command.run("infer", "/dev/zero")
                })
                .allSatisfy(command -> {
                    assertThat(command.exit()).isEqualTo(4);
                    assertThat(command.out() + command.err()).contains("limits.recordSize");
                });
    }
}

package org.feedmill.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.testing.Command;
import org.feedmill.testing.Conversion;

/** The template that {@code feedmill infer} gives for a file, and what {@code feedmill convert} then makes of that file. */
record Inferred(String template, Conversion conversion) {

    static Inferred from(String content) throws IOException {
        return from(content.getBytes(UTF_8));
    }

    static Inferred from(byte[] content, String... options) throws IOException {
        Command infer = run(content, options);
        assertThat(infer.exit()).as(infer.err()).isZero();
        return new Inferred(infer.out(), Conversion.of(infer.out(), content));
    }

    static Command run(byte[] content, String... options) throws IOException {
        Path file = Files.write(Files.createTempFile("sample", ".csv"), content);
        try {
            return Command.run(
                    Stream.concat(Stream.of("infer", file), Stream.of(options)).toArray());
        } finally {
            Files.delete(file);
        }
    }

    /** Those of a file that was delivered whole. */
    List<String> rows() {
        assertThat(conversion.exit()).as(template + conversion.said()).isZero();
        return conversion.rows();
    }
}

package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;

/** Any text as a template. One that loads imports the file that follows it after a line {@code ===}. */
public final class TemplateFuzzer {
    /** A template may raise its limits as far as it likes, and would then be allowed to take long. */
    private static final Setting LIMITS =
            Setting.parseWithoutFiles("{patternSteps: 100000, columns: 200, digits: 200, held: 1 MiB}", "limits");

    private static final Path FOLDER = Scratch.newFolder();

    private TemplateFuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        Files.writeString(FOLDER.resolve("codes.csv"), "id,name\n1,one\n2,two\n2,again\n");
        Files.writeString(FOLDER.resolve("codes.yaml"), "parser: {columns: [{name: id, type: integer}, {name: name}]}");
        Files.writeString(FOLDER.resolve("model.yaml"), "[{name: a, required: true}, {name: b, type: decimal}]");
    }

    public static void fuzzerTestOneInput(byte[] input) {
        String[] parts = new String(input, UTF_8).split("\n===\n", 2);
        byte[] file = (parts.length == 2 ? parts[1] : "a,b\n1,2\n").getBytes(UTF_8);
        // A reference file is first read by the import, which may still find a mistake in the template.
        Templates.unlessMistaken(() -> {
            Section sections = Plan.sections(read(parts[0]));
            Plan.read(sections);
            try {
                return new CheckedImport(Plan.read(sections.with(LIMITS)), file).run(CheckedImport.ONE_BATCH);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Text that can spell neither a slash nor, by an escape, anything else may name files, since those are in the folder. */
    private static Setting read(String yaml) {
        return yaml.contains("/") || yaml.contains("\\")
                ? Setting.parseWithoutFiles(yaml, "template")
                : Setting.parse(yaml, "template", FOLDER);
    }
}

package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.FeedmillException;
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

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        String[] parts = new String(input, UTF_8).split("\n===\n", 2);
        byte[] file = (parts.length == 2 ? parts[1] : "a,b\n1,2\n").getBytes(UTF_8);
        try {
            Section sections = Plan.sections(read(parts[0]));
            Plan.read(sections);
            // A reference file is first read by the import, which may thus find a mistake too.
            new CheckedImport(Plan.read(sections.with(LIMITS)), file).runWholeAndInPieces(CheckedImport.ROW_BY_ROW);
        } catch (FeedmillException first) {
            Templates.requireMistake(first);
            // As for `feedmill check`, which loads what is left once each mistake is cut out.
            assertThat(Plan.mistakes(() -> read(parts[0])))
                    .allMatch(mistake -> !mistake.message().isBlank());
        }
    }

    /** Only text with no slash, and no escape that could spell one, may name files: it cannot leave the folder. */
    private static Setting read(String yaml) {
        return yaml.contains("/") || yaml.contains("\\")
                ? Setting.parseWithoutFiles(yaml, "template")
                : Setting.parse(yaml, "template", FOLDER);
    }
}

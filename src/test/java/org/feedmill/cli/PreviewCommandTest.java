package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.feedmill.testing.Book;
import org.feedmill.testing.Command;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewCommandTest {
    @TempDir
    Path folder;

    private Path template;

    @BeforeEach
    void setUp() throws IOException {
        template = Files.writeString(folder.resolve("t.yaml"), """
                parser: {columns: [{name: who}, {name: n, type: integer}]}
                converter: [{dataset: shares, rules: [{set: share, expr: 10 / n}]}]
                """);
    }

    private Command preview(String content, Object... options) throws IOException {
        return Command.run(Stream.concat(
                        Stream.of("preview", Files.writeString(folder.resolve("a.csv"), content)), Stream.of(options))
                .toArray());
    }

    @Test
    void rawRowsNeedNoTemplateAndStandAlignedWhateverTheirScript() throws IOException {
        Command command = preview("who;n\n银行;1\nZoë;22");

        assertThat(command.exit()).isZero();
        assertThat(command.out().lines())
                .containsExactly("  line  1     2", "  1     who   n", "  2     银行  1", "  3     Zoë   22");
    }

    @Test
    void eachStageMarksItsOwnFaultsAndThoseBeforeIt() throws IOException {
        String file = "n,who\n5,Ann\nfew,Bob\n0,Cy";

        Command parsed = preview(file, "-t", template, "--stage", "parse");
        Command converted = preview(file, "-t", template);

        assertThat(parsed.exit()).isEqualTo(3);
        assertThat(parsed.out().lines())
                .startsWith(
                        "  line  who  n", "  2     Ann  5", "! 3     Bob  few", "             ^^^", "  4     Cy   0")
                .last()
                .asString()
                .startsWith("! line 3, n: Expected");
        assertThat(converted.out()).contains("  2     Ann  5    2\n", "! 4     Cy   0", "! line 4, share:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tokenize", "parse", "convert"})
    void onlyWhatIsShownIsRead(String stage) throws IOException {
        Path file = Files.writeString(
                folder.resolve("long.csv"), "who,n\n" + "Ann,1\n".repeat(2_000_000) + "not UTF-8: é,1", ISO_8859_1);

        Command command = Command.run("preview", "-t", template, "--stage", stage, "--rows", 3, file);

        assertThat(command.exit()).isZero();
        assertThat(command.out()).hasLineCount(4);
    }

    @Test
    void aCellCannotSteerTheTerminal() throws IOException {
        Command command = preview("who,n\n\"\u001b[2J\nAnn\",\u001b]0;x\u0007", "-t", template);

        assertThat(command.out()).contains("\\u001b[2J\\u000aAnn").doesNotContain("\u001b", "\u0007");
    }

    @Test
    void jsonHasRawCellsBySheetAndTypedValues() throws IOException {
        Path book = Files.write(
                folder.resolve("a.xlsx"),
                Book.xlsx().sheet("One").row("a", "", 2).bytes());

        assertThat(Command.run("preview", "--json", book).out())
                .isEqualTo("{\"table\":\"One\",\"line\":1,\"cells\":[\"a\",null,\"2\"]}\n");
        assertThat(preview("who,n\nAnn,5", "-t", template, "--json").out())
                .isEqualTo("{\"table\":\"shares\",\"line\":2,\"values\":{\"who\":\"Ann\",\"n\":5,\"share\":2}}\n");
    }

    @Test
    void aRefusalAndAWrongCallAreToldOf() throws IOException {
        Command refused = preview("who,m\nAnn,5", "-t", template);
        Command wrong = preview("who,n", "--stage", "parse");

        assertThat(refused.exit()).isEqualTo(4);
        assertThat(refused.out()).contains("missing-column");
        assertThat(wrong.exit()).isEqualTo(2);
        assertThat(wrong.err()).contains("needs a template");
    }
}

package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --help} and {@code completion}. */
class HelpTest {

    @ParameterizedTest
    @ValueSource(strings = {"run", "convert", "preview", "infer", "check", "status", "replay", "schema", "completion"})
    void eachCommandIsListedAndShowsAnExample(String command) {
        assertThat(Command.run("--help").out()).contains("\n  " + command + " ");
        assertThat(Command.run(command, "--help").out()).containsPattern("Examples:\\R.*feedmill " + command);
    }

    @ParameterizedTest
    @CsvSource({"pre, preview", "infer --enc, --encoding", "preview --stage tok, tokenize"})
    @EnabledOnOs(OS.LINUX)
    void bashCompletesCommandsOptionsAndChoices(String typed, String completed, @TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("completion"), Command.run("completion").out());
        String press = """
                source "$0"; COMP_LINE="feedmill $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_feedmill; echo "${COMPREPLY[@]}"
                """;

        Process bash = new ProcessBuilder("bash", "-c", press, script.toString(), typed).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo(completed);
    }
}

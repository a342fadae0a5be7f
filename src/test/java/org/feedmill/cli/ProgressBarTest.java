package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.feedmill.ProgressMonitor.Progress;
import org.junit.jupiter.api.Test;

class ProgressBarTest {

    @Test
    void itShowsTheShareTheRateAndTheTimeLeft() {
        assertThat(ProgressBar.line("calls.csv", new Progress(250_000_000, 1_000_000_000, 0, 1), 1, 25))
                .isEqualTo("calls.csv [####            ]  25%  10.0 MB/s  1:15 left");
    }

    @Test
    void itFitsOneLineOfATerminal() {
        assertThat(ProgressBar.line("n".repeat(200), new Progress(999_000_000, 9_000_000_000_000L, 0, 1), 2, 1))
                .endsWith("pass 2")
                .hasSizeLessThan(80);
    }

    @Test
    void itIsErasedBeforeAnythingElseIsPrinted() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(screen, true, UTF_8);
        Terminal terminal = new Terminal(stream, stream);

        terminal.showStatus("a\u001b.csv 25%");
        terminal.say("done");

        assertThat(screen.toString(UTF_8)).startsWith("\r\u001b[Ka\\u001b.csv 25%\r\u001b[Kdone");
    }
}

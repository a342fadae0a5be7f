package org.feedmill.bench.payments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.feedmill.bench.payments.peer.BeanIoPeer;
import org.feedmill.bench.payments.peer.UnivocityPeer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaymentsTest {
    private static final int LINES = 3000;

    private final Path folder;

    PaymentsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest
    @ValueSource(ints = {PaymentsGenerator.MIN_LINES, 6, 7, 8, LINES})
    void thePeersAgreeOnAFileOfTheSizeAskedFor(int lines) throws IOException {
        String input = sound(lines);

        assertThat(input.lines()).hasSize(lines).allMatch(line -> line.length() == 100);
        assertThat(convert(UnivocityPeer::main, input))
                .hasSameSizeAs(
                        input.lines().filter(line -> line.startsWith("D")).toList())
                .isEqualTo(convert(BeanIoPeer::main, input));
    }

    @Test
    void theTwinDiffersInOnePaymentOnly() throws IOException {
        List<String> soundLines = sound(LINES).lines().toList();

        assertThat(twin().lines().filter(line -> !soundLines.contains(line)))
                .singleElement()
                .matches(line -> line.startsWith("D"));
    }

    @Test
    void thePeersCheckTheTotalsToo() {
        assertThatIllegalStateException()
                .isThrownBy(() -> convert(UnivocityPeer::main, twin()))
                .withMessageContaining("the file states");
        assertThatIllegalStateException()
                .isThrownBy(() -> convert(BeanIoPeer::main, twin()))
                .withMessageContaining("the file states");
    }

    private static String sound(int lines) throws IOException {
        StringWriter out = new StringWriter();
        PaymentsGenerator.write(lines, out);
        return out.toString();
    }

    private static String twin() throws IOException {
        StringWriter out = new StringWriter();
        PaymentsGenerator.writeWithOneAmountChanged(LINES, out);
        return out.toString();
    }

    private List<String> convert(IOConsumer<String[]> peer, String input) throws IOException {
        Path file = Files.writeString(folder.resolve("payments.txt"), input);
        Path output = folder.resolve("rows.ndjson");
        peer.accept(new String[] {file.toString(), output.toString()});
        return Files.readAllLines(output);
    }
}

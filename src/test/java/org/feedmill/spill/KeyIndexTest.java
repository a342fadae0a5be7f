package org.feedmill.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.feedmill.testing.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyIndexTest {
    @TempDir
    Path folder;

    @Test
    void agreesWithAHashMapFarPastItsHeapBudgetAndLeavesNoFile() throws IOException {
        Random random = new Random(5);
        Map<String, Long> expected = new HashMap<>();
        try (SpillSpace space = new SpillSpace(folder, 50_000)) {
            KeyIndex index = new KeyIndex(space);
            for (long number = 0; number < 100_000; number++) {
                String key = String.valueOf(random.nextInt(60_000)).repeat(number % 1000 == 0 ? 3000 : 1);
                byte[] padded = ("<" + key + ">").getBytes(UTF_8);

                assertThat(index.putIfAbsent(padded, 1, padded.length - 1, number))
                        .isEqualTo(Objects.requireNonNullElse(expected.putIfAbsent(key, number), KeyIndex.ABSENT));
            }
        }
        assertThat(Folders.names(folder)).isEmpty();
    }
}

package org.feedmill.spill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.feedmill.value.ByteSink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeySorterTest {
    @Test
    void sortsMoreThanOneRunAndKeepsTheOrderOfEqualKeys(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        try (SpillSpace space = new SpillSpace(folder, 0)) {
            KeySorter sorter = new KeySorter(space);
            for (int count : List.of(200_000, 10, 0)) {
                List<String> keys = random.ints(count, 0, 3000)
                        .mapToObj(n -> "long prefix ".repeat(n % 2) + n)
                        .toList();
                sorter.clear();
                for (int place = 0; place < count; place++) {
                    ByteSink key = new ByteSink();
                    key.put(keys.get(place) + "\1");
                    sorter.add(key, place);
                }
                List<Integer> sorted = new ArrayList<>();
                sorter.drain(place -> sorted.add((int) place));

                assertThat(sorted)
                        .isEqualTo(IntStream.range(0, count)
                                .boxed()
                                .sorted(Comparator.comparing(keys::get))
                                .toList());
            }
        }
    }
}

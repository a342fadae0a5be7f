package org.feedmill.bench;

import java.util.List;
import java.util.Random;

/** The generators' source of chance. Unlike its newer siblings, Random gives the same numbers on every JDK. */
public final class Dice extends Random {
    public Dice(long seed) {
        super(seed);
    }

    public boolean oneIn(int chances) {
        return nextInt(chances) == 0;
    }

    public String pick(List<String> choices) {
        return choices.get(nextInt(choices.size()));
    }

    public static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}

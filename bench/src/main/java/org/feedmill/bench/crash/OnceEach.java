package org.feedmill.bench.crash;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that there is exactly one of something for each file. */
final class OnceEach {
    private OnceEach() {}

    /** {@code things} names what was found, in the plural. */
    static List<String> faults(String things, Set<String> expected, List<String> found) {
        Set<String> distinct = new HashSet<>(found);
        long missing =
                expected.stream().filter(file -> !distinct.contains(file)).count();
        long unknown =
                distinct.stream().filter(file -> !expected.contains(file)).count();
        int doubled = found.size() - distinct.size();
        List<String> faults = new ArrayList<>();
        if (missing + unknown + doubled > 0) {
            faults.add("of %d %s, %d are missing, %d doubled and %d of no known file"
                    .formatted(expected.size(), things, missing, doubled, unknown));
        }
        return faults;
    }
}

package org.feedmill.parse;

import java.util.List;

/** What one cell holds: a value, one of several, or several at once. It is immutable. */
interface Content {
    CellOptions options();

    /** Every slot that it sets. */
    List<Integer> slots();

    CellReader reader(Workbench bench);

    static List<Integer> slotsOf(List<Content> contents) {
        return contents.stream()
                .flatMap(content -> content.slots().stream())
                .distinct()
                .toList();
    }
}

package org.feedmill.parse;

import java.util.List;

/** One cell, or one range of a fixed-width record. */
record CellPart(Place place, Content content) implements Part {

    @Override
    public List<Integer> slots() {
        return content.slots();
    }

    @Override
    public Step bind(Workbench bench) {
        CellReader reader = content.reader(bench);
        return new Step(this, bench) {
            @Override
            boolean take(Walk walk) {
                walk.read(this, reader);
                return true;
            }
        };
    }
}

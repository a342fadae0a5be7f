package org.feedmill.parse;

import java.util.List;

/** A cell that must be there, and is not read. */
record SkipPart(Place place) implements Part {

    @Override
    public List<Integer> slots() {
        return List.of();
    }

    @Override
    public Step bind(Workbench bench) {
        return new Step(this, bench) {
            @Override
            boolean take(Walk walk) {
                walk.pass(this);
                return true;
            }
        };
    }
}

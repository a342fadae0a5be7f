package org.feedmill.parse;

import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One entry in a list of columns: a state of the machine that reads a row. It is immutable. */
interface Part {
    /** A number of cells that depends on the row. */
    int VARIES = -1;

    Place place();

    /** Every slot of its record or item that it sets. */
    List<Integer> slots();

    /** What its own cell holds; null for a list, and for a cell that is not read. */
    default @Nullable Content content() {
        return null;
    }

    /** How many cells it takes, or {@link #VARIES}. */
    default int span() {
        return 1;
    }

    /** The most cells that it can take, or {@link #VARIES} if there is no telling. */
    default int reach() {
        return span();
    }

    /** The last position that it can read in a fixed-width record, counted from 1. */
    default int extent() {
        return place().position() + place().width();
    }

    Step bind(Workbench bench);

    static int extentOf(List<Part> parts) {
        return parts.stream().mapToInt(Part::extent).max().orElse(0);
    }

    static List<Integer> slotsOf(List<Part> parts) {
        return parts.stream().flatMap(part -> part.slots().stream()).distinct().toList();
    }

    /** The sum of the parts' spans or reaches. A part with an {@code at} makes it unknown. */
    static int sum(List<Part> parts, ToIntFunction<Part> cells) {
        long sum = 0;
        for (Part part : parts) {
            if (cells.applyAsInt(part) == VARIES || part.place().position() != Place.NEXT) {
                return VARIES;
            }
            sum += cells.applyAsInt(part);
        }
        return cellsOrVaries(sum);
    }

    static int cellsOrVaries(long cells) {
        return cells < 0 || cells > Integer.MAX_VALUE / 2 ? VARIES : (int) cells;
    }

    static Step[] bindAll(List<Part> parts, Workbench bench) {
        return parts.stream().map(part -> part.bind(bench)).toArray(Step[]::new);
    }
}

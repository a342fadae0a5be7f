package org.feedmill.parse;

import java.util.List;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.tree.Kind;
import org.feedmill.value.Decimals;
import org.feedmill.value.Faults;
import org.feedmill.value.Items;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/**
 * A list: the same columns again and again.
 *
 * @param items null if the cells are not kept
 * @param count null for as many as the row has left
 * @param stride the positions from one item of a fixed-width record to the next; 0 where each follows the last
 * @param rank its place among errors
 */
record RepeatPart(
        Place place, @Nullable Kind items, @Nullable Expression count, List<Part> item, int stride, int rank)
        implements Part {

    @Override
    public List<Integer> slots() {
        return items == null ? List.of() : List.of(items.listSlot());
    }

    @Override
    public int span() {
        return times(Part.sum(item, Part::span));
    }

    @Override
    public int reach() {
        return times(Part.sum(item, Part::reach));
    }

    @Override
    public int extent() {
        int positions = times(stride);
        return positions == VARIES ? Integer.MAX_VALUE : place.position() + positions;
    }

    private int times(int cells) {
        Value stated = count == null ? null : count.constant();
        return stated == null || cells == VARIES ? VARIES : Part.cellsOrVaries(stated.number() * cells);
    }

    @Override
    public Step bind(Workbench bench) {
        return new Loop(bench);
    }

    private final class Loop extends Step {
        private static final int UNKNOWN = -1;

        private final String label = place.label();
        private final Value[] row;
        private final Limits limits;
        private final Value list;
        private final Value index;
        private final @Nullable Evaluator counter;
        private final Step[] steps;
        private final Items saved;
        private final boolean isUnderHeading;
        private final int reach;

        Loop(Workbench bench) {
            super(RepeatPart.this, bench);
            this.row = bench.row;
            this.limits = bench.grammar.tree().limits();
            this.list = items == null ? new Value() : row[items.listSlot()];
            this.index = items == null ? new Value() : row[items.index().slot()];
            this.counter = count == null ? null : count.bind(row);
            this.steps = Part.bindAll(item, bench);
            this.saved = new Items(
                    items == null
                            ? new int[0]
                            : IntStream.concat(
                                            Part.slotsOf(item).stream().mapToInt(Integer::intValue),
                                            IntStream.of(items.index().slot()))
                                    .toArray());
            bench.lists.add(saved);
            this.isUnderHeading = bench.hasHeadings && place.position() != Place.NEXT;
            this.reach = reach();
        }

        @Override
        boolean take(Walk walk) {
            if (position == Place.ABSENT) {
                list.setNull();
                return true;
            }
            list.setFaulty();
            int wanted = counter == null ? Integer.MAX_VALUE : count(counter, walk.faults);
            if (wanted == UNKNOWN) {
                return false;
            }
            int start = walk.locate(this);
            int outerBound = walk.narrow(this, start);
            int outerShift = walk.shift;
            boolean onTrack = takeItems(walk, start, wanted);
            if (isUnderHeading) {
                walk.requireEmptyRest(start, reach);
            }
            walk.bound = outerBound;
            walk.shift = outerShift;
            return onTrack;
        }

        private boolean takeItems(Walk walk, int start, int wanted) {
            int end = counter == null ? walk.cells.filledEnd(start, walk.bound, true) : Integer.MAX_VALUE;
            int first = saved.size();
            int outerShift = walk.shift;
            walk.next = start;
            walk.end = Math.max(walk.end, counter == null ? walk.cells.count() : start);
            for (int number = 1; number <= wanted && walk.next < end && !walk.ranShort; number++) {
                if (saved.size() == limits.columns()) {
                    throw limits.tooManyItems(walk.cells.cell.line(), place.label());
                }
                int itemStart = walk.next;
                // Past the line's end, items are made of blanks, which take memory too.
                if (stride > 0 && itemStart > limits.recordSize() && itemStart > walk.cells.count()) {
                    throw limits.recordTooLong(walk.cells.cell.line());
                }
                int faultsBefore = walk.faults.all().size();
                walk.shift = outerShift + itemStart - start;
                index.setInteger(number);
                // Past the row's end, each further item would only repeat a fault.
                boolean onTrack = takeAll(steps, walk);
                walk.faults.nameItem(faultsBefore, number, label);
                if (!onTrack
                        || (itemStart >= walk.cells.count() && walk.faults.all().size() > faultsBefore)) {
                    return false;
                }
                saved.add(row);
                walk.next = stride > 0 ? itemStart + stride : walk.next;
            }
            list.setList(saved, first, saved.size());
            return true;
        }

        private int count(Evaluator evaluator, Faults faults) {
            try {
                Value value = evaluator.get();
                long whole = value.isPresent() ? Decimals.whole(value).orElse(UNKNOWN) : UNKNOWN;
                if (whole >= 0 && whole <= limits.columns()) {
                    return (int) whole;
                }
                if (value.isFaulty()) {
                    faults.addIfUnexplained(place.label(), Stage.PARSE);
                } else if (value.isNull()) {
                    report(ErrorCode.MISSING_VALUE, "it is empty", faults);
                } else {
                    report(ErrorCode.BAD_VALUE, "it is " + ValueText.excerpt(Type.DECIMAL, value), faults);
                }
            } catch (EvaluationFault fault) {
                report(ErrorCode.BAD_VALUE, String.valueOf(fault.getMessage()), faults);
            }
            return UNKNOWN;
        }

        private void report(ErrorCode code, String finding, Faults faults) {
            faults.add(
                    rank,
                    place.label(),
                    null,
                    Stage.PARSE,
                    code,
                    "Expected the count of '" + place.label() + "' to be a whole number from 0 to " + limits.columns()
                            + " (limits.columns), but " + finding + ". Correct the cell that it comes from.");
        }
    }
}

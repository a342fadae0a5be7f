package org.feedmill.parse;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Choices;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;

/**
 * A cell that picks the columns to its right.
 *
 * @param content the column of that cell
 * @param keys each picks the flow at its own place
 * @param listed the keys, for a message
 */
record FlowPart(Place place, Column content, Choices keys, String listed, List<List<Part>> flows) implements Part {

    @Override
    public List<Integer> slots() {
        return Stream.concat(content.slots().stream(), slotsOfFlows().stream()).toList();
    }

    private List<Integer> slotsOfFlows() {
        return Part.slotsOf(flows.stream().flatMap(List::stream).toList());
    }

    @Override
    public int span() {
        IntSummaryStatistics spans =
                flows.stream().mapToInt(flow -> Part.sum(flow, Part::span)).summaryStatistics();
        return spans.getMin() == VARIES || spans.getMin() < spans.getMax() ? VARIES : 1 + spans.getMax();
    }

    @Override
    public int reach() {
        IntSummaryStatistics reaches =
                flows.stream().mapToInt(flow -> Part.sum(flow, Part::reach)).summaryStatistics();
        return reaches.getMin() == VARIES ? VARIES : 1 + reaches.getMax();
    }

    @Override
    public int extent() {
        return flows.stream().mapToInt(Part::extentOf).reduce(Part.super.extent(), Math::max);
    }

    @Override
    public Step bind(Workbench bench) {
        return new Switch(bench);
    }

    private final class Switch extends Step {
        private final CellReader reader;
        private final Value key;
        private final Value[] ofFlows;
        private final Step[][] steps;
        private final boolean isText;

        private final boolean isUnderHeading;
        private final int reach;

        Switch(Workbench bench) {
            super(FlowPart.this, bench);
            this.reader = content.reader(bench);
            this.key = bench.row[content.slot()];
            this.ofFlows = bench.slots(slotsOfFlows());
            this.steps = flows.stream().map(flow -> Part.bindAll(flow, bench)).toArray(Step[][]::new);
            this.isText = content.type().type() == Type.TEXT;
            this.isUnderHeading = bench.hasHeadings && place.position() != Place.NEXT;
            this.reach = reach();
        }

        @Override
        boolean take(Walk walk) {
            int start = walk.locate(this);
            walk.read(this, reader);
            for (Value slot : ofFlows) {
                slot.setNull();
            }
            if (position == Place.ABSENT) {
                return true;
            }
            int flow = key.isFaulty() ? Choices.NONE : keys.find(key);
            if (flow == Choices.NONE) {
                loseTheWay(walk.cells.cell, walk.faults);
                return false;
            }
            if (isText) {
                key.set(keys.value(flow));
            }
            int outerBound = walk.narrow(this, start);
            boolean onTrack = takeAll(steps[flow], walk);
            if (isUnderHeading) {
                walk.requireEmptyRest(start, reach);
            }
            walk.bound = outerBound;
            return onTrack;
        }

        private void loseTheWay(Cell cell, Faults faults) {
            for (Value slot : ofFlows) {
                slot.setFaulty();
            }
            if (!key.isFaulty()) {
                String found =
                        key.isPresent() ? ValueText.excerpt(content.type().type(), key) : "";
                content.options()
                        .report(
                                new Problem(
                                        ErrorCode.UNKNOWN_FLOW,
                                        "one of " + listed,
                                        "Correct the cell, or add a flow for it."),
                                found,
                                cell,
                                faults);
            }
        }
    }
}

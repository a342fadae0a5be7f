package org.feedmill.parse;

import java.util.List;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.NativeAnalyzer;
import org.feedmill.analyze.PluginType;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A cell that a plug-in's type reads as several values. */
record Several(CellOptions options, PluginType type, List<Integer> slots) implements Content {

    @Override
    public CellReader reader(Workbench bench) {
        PluginType.Reader reader = type.reader();
        Value[] into = bench.slots(slots);
        return new CellReader(this, bench) {
            @Override
            @Nullable
            Problem analyze(Cell cell) {
                Problem unsound = NativeAnalyzer.objectionAsText(cell);
                return unsound != null ? unsound : reader.read(cell, into);
            }

            @Override
            void check(Cell cell, Faults faults) {}

            @Override
            void markReached(boolean reached, Faults faults) {}

            @Override
            boolean endsInFigures() {
                return endsInFigures(type.results().get(into.length - 1).type());
            }
        };
    }
}

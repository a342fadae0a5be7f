package org.feedmill.bench.interfaces;

import java.io.IOException;
import java.util.List;
import org.feedmill.bench.Benchmark;
import org.feedmill.bench.Choice;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Workload;
import org.feedmill.bench.calls.StartWorkload;

/** The {@link InterfacesWorkload} twice: a large file shows the cost of a row, and a small one that of starting. */
public final class InterfacesBenchmark implements Benchmark {
    private final Workload large;
    private final Workload small;

    public InterfacesBenchmark(Layout layout, int rows) {
        large = new InterfacesWorkload(layout, rows, Choice.USUAL_RUNS);
        small = new InterfacesWorkload(layout, StartWorkload.ROWS, StartWorkload.RUNS);
    }

    @Override
    public String name() {
        return large.name();
    }

    @Override
    public List<String> contenderNames() {
        return large.contenderNames();
    }

    @Override
    public String run(Choice choice) throws IOException, InterruptedException {
        return large.run(choice) + "\n" + small.run(choice);
    }
}

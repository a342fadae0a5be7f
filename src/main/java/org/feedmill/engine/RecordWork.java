package org.feedmill.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.feedmill.convert.Dataset;
import org.feedmill.template.Plan;
import org.feedmill.tree.Kind;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;

/** What one thread does with each record of one kind, once it has been parsed. */
final class RecordWork {
    private final Runnable[] checks;
    private final Dataset.Conversion[] conversions;

    /** {@code emitters} gives what takes the rows of the document at each place. */
    RecordWork(
            Plan plan, Kind kind, Value[] slots, Faults faults, List<Runnable> checks, IntFunction<Runnable> emitters) {
        this.checks = checks.toArray(Runnable[]::new);
        List<Dataset.Conversion> own = new ArrayList<>();
        for (int document = 0; document < plan.documents().size(); document++) {
            Dataset dataset = plan.documents().get(document).dataset();
            if (dataset.source().record().equals(kind)) {
                own.add(dataset.bind(slots, faults, emitters.apply(document)));
            }
        }
        this.conversions = own.toArray(Dataset.Conversion[]::new);
    }

    /** Starts its {@code equals} checks. */
    void check() {
        for (Runnable check : checks) {
            check.run();
        }
    }

    /** Gives false if the record has datasets, and each leaves it out. */
    boolean convert() {
        boolean kept = conversions.length == 0;
        for (Dataset.Conversion conversion : conversions) {
            kept |= conversion.convert();
        }
        return kept;
    }
}

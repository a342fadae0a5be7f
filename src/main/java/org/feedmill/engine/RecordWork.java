package org.feedmill.engine;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        // A dataset that is written in several forms is converted once.
        Map<Dataset, Runnable> own = new LinkedHashMap<>();
        for (int document = 0; document < plan.documents().size(); document++) {
            Dataset dataset = plan.documents().get(document).dataset();
            if (dataset.source().record().equals(kind)) {
                own.merge(dataset, emitters.apply(document), RecordWork::both);
            }
        }
        this.conversions = own.entrySet().stream()
                .map(emitted -> emitted.getKey().bind(slots, faults, emitted.getValue()))
                .toArray(Dataset.Conversion[]::new);
    }

    private static Runnable both(Runnable first, Runnable second) {
        return () -> {
            first.run();
            second.run();
        };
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

package org.feedmill.engine;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.feedmill.convert.Dataset;
import org.feedmill.convert.Join;
import org.feedmill.template.Plan;

/**
 * Says in which order to read the tables that rules look in. A table has only its accepted rows, so it waits for the tables that
 * its own rules look in.
 *
 * @param read the tables that have been read
 */
record LookupOrder(Plan plan, Set<Dataset> read) {
    /** The tables that are yet to be read, and wait for no other. In a circle, that is all of them. */
    List<Dataset> next() {
        List<Dataset> lacking = plan.joins().stream()
                .map(Join::table)
                .distinct()
                .filter(table -> !read.contains(table))
                .toList();
        List<Dataset> ready = lacking.stream()
                .filter(table -> judges(table).allMatch(this::hasItsTables))
                .toList();
        return ready.isEmpty() ? lacking : ready;
    }

    /** The datasets whose rules may reject a row of these tables, and can run by now. */
    Stream<Dataset> readyJudges(List<Dataset> tables) {
        return tables.stream().flatMap(this::judges).distinct().filter(this::hasItsTables);
    }

    private Stream<Dataset> judges(Dataset table) {
        return plan.datasets().stream()
                .filter(dataset -> table.source().isWithin(dataset.source().record()));
    }

    private boolean hasItsTables(Dataset dataset) {
        return dataset.joins().stream().allMatch(join -> read.contains(join.table()));
    }
}

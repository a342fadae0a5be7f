package org.feedmill.parse;

import java.util.List;
import org.feedmill.Stage;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Problem;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Faults;

/**
 * How a cell is taken, whatever it holds.
 *
 * @param label what errors call it
 * @param rank its place among a row's errors
 * @param nulls the spellings that mean empty
 */
record CellOptions(String label, int rank, boolean required, boolean trims, List<String> nulls) {

    static CellOptions read(Section column, String label, int rank) {
        return new CellOptions(
                label,
                rank,
                column.flag("required", false),
                column.flag("trim", true),
                column.items("nulls").stream().map(Setting::textOrEmpty).toList());
    }

    void report(Problem problem, Cell cell, Faults faults) {
        report(problem, cell.excerpt(), cell, faults);
    }

    void report(Problem problem, String found, Cell cell, Faults faults) {
        faults.add(rank, label, found, Stage.PARSE, problem.code(), problem.message(found));
        faults.inCell(cell.address());
    }
}

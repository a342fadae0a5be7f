package org.feedmill.parse;

import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.NativeAnalyzer;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** Reads and checks one column's cells for one thread. */
final class ColumnReader extends CellReader {
    private final Column column;
    private final Value into;
    private final @Nullable Value mark;
    private final @Nullable UniqueKeys uniqueKeys;
    private final Check[] checks;
    private final boolean hasDuties;
    private final Analyzer analyzer;
    private @Nullable Analyzer nativeAnalyzer;

    ColumnReader(Column column, Workbench bench) {
        super(column, bench);
        this.column = column;
        this.into = bench.row[column.slot()];
        this.mark = column.markSlot() == Column.NO_MARK ? null : bench.row[column.markSlot()];
        this.uniqueKeys = column.unique() ? bench.uniqueKeys : null;
        this.checks = column.checks().toArray(Check[]::new);
        this.hasDuties = checks.length > 0 || mark != null || uniqueKeys != null;
        this.analyzer = column.type().analyzer(bench.clues.get(column.index()));
    }

    @Override
    @Nullable
    Problem analyze(Cell cell) {
        return cell.kind() == CellKind.TEXT ? Analyzer.dispatch(analyzer, cell, into) : analyzeNative(cell);
    }

    private @Nullable Problem analyzeNative(Cell cell) {
        if (nativeAnalyzer == null) {
            nativeAnalyzer = new NativeAnalyzer(column.type(), analyzer);
        }
        return nativeAnalyzer.read(cell, into);
    }

    @Override
    @Nullable
    Problem objection(Cell cell) {
        for (Check check : checks) {
            if (check.key().equals("matches") && !check.holds().test(cell, into)) {
                return Problem.badValue(
                        check.problem().expected(), check.problem().advice());
            }
        }
        return null;
    }

    @Override
    void check(Cell cell, Faults faults) {
        if (!hasDuties) {
            return;
        }
        for (Check check : checks) {
            if (into.isPresent() && !check.holds().test(cell, into)) {
                options.report(check.problem(), cell, faults);
            }
        }
        takeNotes(cell, faults);
    }

    @Override
    void readEmpty(Cell cell, Faults faults) {
        Value fallback = column.fallback();
        if (fallback == null) {
            super.readEmpty(cell, faults);
        } else {
            into.set(fallback);
        }
        if (hasDuties) {
            takeNotes(cell, faults);
        }
    }

    @Override
    void markReached(boolean reached, Faults faults) {
        if (mark != null && reached) {
            mark.setInteger(faults.line());
            mark.attach(faults.sheet());
        } else if (mark != null) {
            mark.setNull();
        }
    }

    private void takeNotes(Cell cell, Faults faults) {
        markReached(true, faults);
        if (uniqueKeys != null && into.isPresent()) {
            uniqueKeys.note(faults.row(), column, into, cell);
        }
    }

    @Override
    boolean endsInFigures() {
        return endsInFigures(column.type().type());
    }
}

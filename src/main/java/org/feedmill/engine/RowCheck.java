package org.feedmill.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.feedmill.ImportError;
import org.feedmill.config.Refusal;
import org.feedmill.parse.Layout;
import org.feedmill.parse.LoneRow;
import org.feedmill.parse.RecordReader;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Checker;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Mismatches;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Checks a row that stands in no file. All that it would take from other rows counts as unknown, and so as no fault. */
public final class RowCheck {
    private RowCheck() {}

    /** The faults of the row as the kind of record that it suits best. */
    public static List<ImportError> errors(Plan plan, @Nullable List<String> header, List<String> cells) {
        RawBatch raw = new RawBatch(0, 0, 0);
        plan.tokenizer().applyUnit(raw);
        add(cells, raw);
        if (header != null) {
            add(header, raw);
        }
        try {
            return LoneRow.layouts(plan.grammar(), raw).stream()
                    .map(layout -> errors(plan, layout, raw))
                    .min(Comparator.comparingInt(List::size))
                    .orElseThrow();
        } catch (Refusal refusal) {
            return List.of(refusal.error());
        }
    }

    private static void add(List<String> cells, RawBatch raw) {
        List<String> texts =
                cells.stream().map(cell -> Objects.toString(cell, "")).toList();
        raw.add(0, String.join(",", texts), texts);
    }

    private static List<ImportError> errors(Plan plan, Layout layout, RawBatch raw) {
        Value[] slots = Value.row(plan.tree().slots().count());
        Kind kind = layout.kind();
        for (Kind other : plan.tree().kinds()) {
            other.columns().values().forEach(column -> slots[column.slot()].setFaulty());
        }
        Faults faults = new Faults();
        boolean followed = new RecordReader(plan.grammar(), slots).read(layout, raw, 0, 1, faults);
        for (Kind other : plan.tree().records()) {
            slots[other.line().slot()].setFaulty();
            slots[other.index().slot()].setFaulty();
        }
        Mismatches mismatches = new Mismatches();
        RecordWork work = new RecordWork(
                plan,
                kind,
                slots,
                faults,
                new Checker(plan.tree(), mismatches).bind(kind, slots, () -> false),
                _ -> () -> {});
        work.check();
        if (followed) {
            work.convert();
        }
        return Stream.concat(
                        faults.all().stream()
                                .filter(fault -> fault.rank() != Faults.BORROWED)
                                .map(Faults.Fault::error),
                        mismatches.errors().stream())
                .toList();
    }
}

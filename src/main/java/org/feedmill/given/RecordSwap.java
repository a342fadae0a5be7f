package org.feedmill.given;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.parse.Batch;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Value;

/**
 * Shows one thread's rules the {@link GivenRecords} in place of the parsed ones. The rules have slots of their own for that,
 * so the parser's checks and totals stay those of the file.
 */
public final class RecordSwap {
    private final GivenRecords given;
    private final Kind file;
    private final Value[] parsed;
    private final Value[] shown;

    // Each of these stands at the place of its kind's id.
    private final int[][] slotsSet;
    private final List<LongConsumer> loaders;
    private final boolean[] isFiltered;

    public RecordSwap(GivenRecords given, Tree tree, Value[] parsed, Value[] shown) {
        this.given = given;
        this.file = tree.file();
        this.parsed = parsed;
        this.shown = shown;
        this.slotsSet = tree.kinds().stream().map(RecordSwap::slotsSetBy).toArray(int[][]::new);
        this.loaders =
                tree.kinds().stream().map(kind -> given.loader(kind, shown)).toList();
        this.isFiltered = new boolean[tree.kinds().size()];
    }

    /** Reading a record sets its own slots, and empties those of its single children. */
    private static int[] slotsSetBy(Kind record) {
        return Stream.concat(Stream.of(record), record.children().stream().filter(Kind::isSingle))
                .flatMapToInt(kind -> IntStream.concat(
                        kind.columns().values().stream().mapToInt(Variable::slot),
                        IntStream.of(kind.line().slot(), kind.index().slot(), kind.sizeSlot(), kind.soundSlot())))
                .toArray();
    }

    /** Shows the file's values and the records before a batch, once the parser has read them. */
    public void enter(Batch batch) {
        copy(file);
        for (Batch.Context earlier : batch.context()) {
            take(earlier.layout().kind(), earlier.ordinal());
        }
    }

    /** Shows the record that the parser has just read, and gives false if it has been filtered. */
    public boolean take(Kind kind, long ordinal) {
        isFiltered[kind.id()] = isFiltered(kind.parent()) || given.isFiltered(ordinal);
        if (isFiltered(kind)) {
            for (int slot : slotsSet[kind.id()]) {
                shown[slot].setNull();
            }
            return false;
        }
        copy(kind);
        loaders.get(kind.id()).accept(ordinal);
        return true;
    }

    /** Whether the last record of a kind has been filtered. */
    public boolean isFiltered(Kind kind) {
        return isFiltered[kind.id()];
    }

    private void copy(Kind kind) {
        for (int slot : slotsSet[kind.id()]) {
            shown[slot].set(parsed[slot]);
        }
    }
}

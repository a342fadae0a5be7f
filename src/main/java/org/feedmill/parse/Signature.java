package org.feedmill.parse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Choices;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Kind;
import org.feedmill.tree.References;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * What tells a kind of record from the others: its {@code is} cells and its {@code when}.
 *
 * @param rawCells the cells that {@code when} reads
 */
record Signature(List<Mark> marks, @Nullable Expression when, List<RawCell> rawCells) {

    /** An {@code is} as the template states it. */
    record Stated(Place place, boolean trims, List<Setting> texts) {}

    /** A cell that must be one of some of the texts that the template's {@code is} cells have. */
    record Mark(int position, int width, boolean trims, Choices texts, BitSet wanted) {}

    /** A cell, and the slot in which {@code when} finds its text. */
    record RawCell(Place place, CellOptions options, int slot) {}

    /** The texts of all kinds, in one table, so that letter case counts for all or for none. */
    static Choices textsOf(List<Stated> all) {
        Map<String, Setting> distinct = new LinkedHashMap<>();
        all.forEach(mark -> mark.texts.forEach(
                text -> distinct.putIfAbsent(spelling(mark, text).textOrEmpty(), spelling(mark, text))));
        return new Choices(ColumnTypes.plain(Type.TEXT), List.copyOf(distinct.values()));
    }

    private static Setting spelling(Stated mark, Setting text) {
        return mark.trims ? text.withText(text.textOrEmpty().strip()) : text;
    }

    static Mark mark(Stated stated, Choices texts, boolean fixedWidth) {
        BitSet wanted = new BitSet();
        for (Setting setting : stated.texts) {
            String text = spelling(stated, setting).textOrEmpty();
            if (fixedWidth && text.codePointCount(0, text.length()) > stated.place.width()) {
                throw setting.error("'" + text
                        + "' is longer than the column's positions, so no record could have it. Widen 'at'.");
            }
            Value value = new Value();
            if (!text.isEmpty()) {
                value.setText(text);
            }
            wanted.set(texts.find(value));
        }
        return new Mark(stated.place.position(), stated.place.width(), stated.trims, texts, wanted);
    }

    static Signature read(List<Mark> marks, Optional<Setting> when, Kind kind, List<Part> parts, Tree tree) {
        if (when.isEmpty()) {
            return new Signature(marks, null, List.of());
        }
        Map<String, Variable> texts = new HashMap<>();
        List<RawCell> cells = new ArrayList<>();
        for (Part part : parts) {
            Content content = part.content();
            String name = part.place().name();
            if (content != null && name != null && part.place().position() >= 0) {
                int slot = tree.slots().next();
                texts.put(name, Variable.of(name, slot, ColumnTypes.plain(Type.TEXT), null));
                cells.add(new RawCell(part.place(), content.options(), slot));
            }
        }
        References references = tree.references(kind, Aggregates.Purpose.WHEN, texts);
        Expression condition;
        try {
            condition = new Compiler(new ExpressionText(when.get(), tree.limits()), references).condition();
        } catch (FeedmillException mistake) {
            throw new FeedmillException(
                    mistake.kind(), mistake.getMessage() + " In 'when', the row's own cells are raw text.");
        }
        cells.removeIf(cell -> !references.slotsRead().contains(cell.slot));
        return new Signature(marks, condition, List.copyOf(cells));
    }

    /** Whether the row has every {@code is} cell. A damaged row has only the cells before the damage. */
    boolean marksFit(Cells cells, boolean isDamaged, Value scratch) {
        for (int i = 0; i < marks.size(); i++) {
            Mark mark = marks.get(i);
            Cells.Finding finding = cells.find(mark.position, mark.width);
            if (finding == Cells.Finding.BROKEN || (isDamaged && finding != Cells.Finding.WHOLE)) {
                return false;
            }
            int text = mark.texts.find(text(cells.cell, mark.trims, scratch));
            if (text == Choices.NONE || !mark.wanted.get(text)) {
                return false;
            }
        }
        return true;
    }

    /** Puts the cells that {@code when} reads into their slots. */
    void showRawCells(Cells cells, Value[] row) {
        for (RawCell raw : rawCells) {
            cells.find(raw.place.position(), raw.place.width());
            Value value = text(cells.cell, raw.options.trims(), row[raw.slot]);
            if (!raw.options.nulls().isEmpty() && raw.options.nulls().contains(cells.cell.toString())) {
                value.setNull();
            }
        }
    }

    private static Value text(Cell cell, boolean trims, Value into) {
        if (trims) {
            cell.trim();
        }
        if (cell.isEmpty()) {
            into.setNull();
        } else {
            into.setText(cell.text(), cell.start(), cell.end());
        }
        return into;
    }
}

package org.feedmill.infer;

import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.math.NumberUtils;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;

/** A type that has no conventions to find. */
final class PlainTrial extends Trial {
    private final Analyzer analyzer;
    private final Set<CellKind> nativeKinds;
    private final Predicate<Cell> isTelling;
    private final Value value = new Value();
    private String firstText = "";
    private boolean varies;

    private PlainTrial(Map<String, String> keys, Set<CellKind> nativeKinds, Predicate<Cell> isTelling) {
        this.analyzer = analyzer(keys, new Clues());
        this.nativeKinds = nativeKinds;
        this.isTelling = isTelling;
    }

    /** Ones and zeros are numbers. */
    static PlainTrial ofTruths() {
        return new PlainTrial(
                Map.of("type", "boolean"), Set.of(CellKind.BOOLEAN), cell -> !Utf8.isDigit(cell.text()[cell.start()]));
    }

    /** So are whole seconds. */
    static PlainTrial ofDurations() {
        return new PlainTrial(
                Map.of("type", "duration"),
                Set.of(CellKind.TIME, CellKind.DURATION),
                cell -> !NumberUtils.isParsable(cell.toString()));
    }

    @Override
    boolean reads(Cell cell) {
        if (cell.kind() == CellKind.TEXT
                ? analyzer.read(cell, value) != null || !isTelling.test(cell)
                : !nativeKinds.contains(cell.kind())) {
            return false;
        }
        if (!varies) {
            firstText = firstText.isEmpty() ? cell.toString() : firstText;
            varies = !firstText.equalsIgnoreCase(cell.toString());
        }
        return true;
    }

    /** A column with nothing but {@code NO} or {@code N} may well hold a country or a code. */
    boolean isMoreThanOneShortWord() {
        return varies || firstText.length() > 2;
    }
}

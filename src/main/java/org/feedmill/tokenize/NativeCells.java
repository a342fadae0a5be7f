package org.feedmill.tokenize;

import java.util.Arrays;
import org.feedmill.workbook.CellFormat;
import org.feedmill.workbook.CellKind;

/** What the cells of a workbook's batch hold beside their text, by their numbers in the batch. */
final class NativeCells {
    CellKind[] kinds = {};
    double[] numbers = {};
    CellFormat[] formats = {};
    boolean[] echoes = {};

    void set(int cell, CellKind kind, double number, CellFormat format, boolean isEcho) {
        if (cell >= kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * cell + 1);
            numbers = Arrays.copyOf(numbers, kinds.length);
            formats = Arrays.copyOf(formats, kinds.length);
            echoes = Arrays.copyOf(echoes, kinds.length);
        }
        kinds[cell] = kind;
        numbers[cell] = number;
        formats[cell] = format;
        echoes[cell] = isEcho;
    }
}

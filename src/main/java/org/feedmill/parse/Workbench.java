package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.analyze.Clues;
import org.feedmill.value.Items;
import org.feedmill.value.Value;

/** What one thread's steps and readers share: the slots, and the notes that they take. */
final class Workbench {
    final Value[] row;
    final Grammar grammar;
    final List<Clues> clues;
    final UniqueKeys uniqueKeys;

    /** Whether the table whose steps are being bound has headings. */
    boolean hasHeadings;

    /** The lists of the record whose steps are being bound. */
    final List<Items> lists = new ArrayList<>();

    Workbench(Grammar grammar, Value[] row) {
        this.row = row;
        this.grammar = grammar;
        this.clues = grammar.columns().stream().map(column -> new Clues()).toList();
        this.uniqueKeys = new UniqueKeys(grammar.columns());
    }

    Value[] slots(List<Integer> numbers) {
        return numbers.stream().map(slot -> row[slot]).toArray(Value[]::new);
    }
}

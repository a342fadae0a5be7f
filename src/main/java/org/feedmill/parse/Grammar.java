package org.feedmill.parse;

import java.util.List;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * The {@code parser} section of a template. A table is a tree with one kind of record.
 */
public final class Grammar {
    private final Tree tree;
    private final List<RowFormat> formats;
    private final List<Column> columns;
    private final List<FileValue> fileValues;
    private final PlaceReader places;
    private final boolean hasRecords;
    private final @Nullable BoundedPattern headerLine;

    Grammar(
            Tree tree,
            List<RowFormat> formats,
            List<Column> columns,
            List<FileValue> fileValues,
            PlaceReader places,
            boolean hasRecords,
            @Nullable BoundedPattern headerLine) {
        this.tree = tree;
        this.formats = formats;
        this.columns = columns;
        this.fileValues = fileValues;
        this.places = places;
        this.hasRecords = hasRecords;
        this.headerLine = headerLine;
    }

    public static Grammar read(Section template, boolean fixedWidth, Limits limits) {
        return new GrammarReader(template.get("parser"), fixedWidth, limits).read();
    }

    public Tree tree() {
        return tree;
    }

    /** Whether the rows vouch for each other, so that a part of the file cannot be sent again alone. */
    public boolean isAllOrNothing() {
        return hasRecords || tree.hasEqualities(tree.file());
    }

    /** The file's own, which has its skip patterns and no parts, and then that of each kind of record. */
    List<RowFormat> formats() {
        return formats;
    }

    /** The table's, if there are no {@code records}. */
    RowFormat table() {
        return formats.get(1);
    }

    List<Column> columns() {
        return columns;
    }

    List<FileValue> fileValues() {
        return fileValues;
    }

    boolean hasRecords() {
        return hasRecords;
    }

    /** Whether columns are found by their headings. */
    boolean hasHeadings() {
        return places == PlaceReader.HEADINGS;
    }

    boolean isFixedWidth() {
        return places == PlaceReader.FIXED_WIDTH;
    }

    /** Finds the last line above rows that go by position, if the file has such lines. */
    @Nullable
    BoundedPattern headerLine() {
        return headerLine;
    }
}

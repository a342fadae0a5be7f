package org.feedmill.parse;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.tokenize.SheetChoice;
import org.feedmill.tree.Tree;

/** The {@code parser} section of a template. Tables are a tree whose kinds of record all stand right under the file. */
public final class Grammar {
    /** The key that declares the rows. */
    enum Form {
        COLUMNS,
        TABLES,
        RECORDS
    }

    private final Tree tree;
    private final List<RowFormat> formats;
    private final List<Column> columns;
    private final List<FileValue> fileValues;
    private final Form form;

    Grammar(Tree tree, List<RowFormat> formats, List<Column> columns, List<FileValue> fileValues, Form form) {
        this.tree = tree;
        this.formats = formats;
        this.columns = columns;
        this.fileValues = fileValues;
        this.form = form;
    }

    public static Grammar read(Section template, boolean fixedWidth, Limits limits) {
        return new GrammarReader(template.get("parser"), fixedWidth, limits).read();
    }

    public Tree tree() {
        return tree;
    }

    /** Whether the rows vouch for each other, so that a part of the file cannot be sent again alone. */
    public boolean isAllOrNothing() {
        return hasRecords() || tree.hasEqualities(tree.file());
    }

    /** The texts of the file values that stand in a file's name. */
    public List<String> valuesInName(String fileName) {
        return fileValues.stream()
                .filter(FileValue::isInName)
                .map(value -> Objects.requireNonNullElse(value.findInName(fileName), FileValue.Found.NOTHING)
                        .text())
                .toList();
    }

    /** The file's own, which has its skip patterns and no parts, and then that of each table or kind of record. */
    List<RowFormat> formats() {
        return formats;
    }

    RowFormat file() {
        return formats.get(0);
    }

    /** Those of the tables or kinds of record. */
    List<RowFormat> rowFormats() {
        return formats.subList(1, formats.size());
    }

    List<Column> columns() {
        return columns;
    }

    List<FileValue> fileValues() {
        return fileValues;
    }

    boolean hasRecords() {
        return form == Form.RECORDS;
    }

    /** Whether a table has to be found before any row is data. */
    boolean seeksTables() {
        return form == Form.TABLES || hasHeadings();
    }

    /** Whether any table's columns are found by their headings. */
    boolean hasHeadings() {
        return rowFormats().stream().anyMatch(RowFormat::hasHeadings);
    }

    boolean isFixedWidth() {
        return file().isFixedWidth();
    }

    /** Where each table is sought, or the records are. */
    List<Whereabouts> whereabouts() {
        return (hasRecords() ? List.of(file()) : rowFormats())
                .stream().map(RowFormat::whereabouts).toList();
    }

    SheetChoice sheets() {
        return new SheetChoice(
                Stream.concat(
                                whereabouts().stream().flatMap(where -> Stream.ofNullable(where.sheet())),
                                fileValues.stream().flatMap(value -> Stream.ofNullable(value.sheet())))
                        .toList(),
                whereabouts().stream().anyMatch(where -> where.sheet() == null));
    }
}

package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.feedmill.analyze.Choices;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Occurs;
import org.feedmill.tree.Tree;

/** Reads the {@code parser} section: first every kind of record with its columns, then the expressions that name them. */
final class GrammarReader {
    private static final List<String> OPTIONS =
            List.of("trim", "nulls", "decimalMark", "locale", "shortRows", "skip", "columns");

    /** A table or kind of record whose signature is still to be compiled. */
    private record Draft(
            Kind kind,
            Section own,
            Section options,
            PlaceReader places,
            List<Setting> skips,
            List<Part> parts,
            List<Signature.Stated> marks) {}

    private final Section parser;
    private final Limits limits;
    private final Tree tree;
    private final ContentReader contents;
    private final boolean fixedWidth;
    private final Grammar.Form form;
    private final List<Draft> drafts = new ArrayList<>();

    GrammarReader(Setting section, boolean fixedWidth, Limits limits) {
        this.parser = section(section, "tables", "records", "header", "sheet", "fileValues");
        this.fixedWidth = fixedWidth;
        this.limits = limits;
        this.tree = new Tree(limits);
        this.contents = new ContentReader(tree);
        if (Stream.of("columns", "tables", "records").filter(parser::has).count() != 1) {
            throw section.error("'parser' needs exactly one of 'columns', 'tables' and 'records'.");
        }
        this.form = parser.has("columns")
                ? Grammar.Form.COLUMNS
                : parser.has("tables") ? Grammar.Form.TABLES : Grammar.Form.RECORDS;
    }

    private PlaceReader placing(Section options) {
        if (fixedWidth) {
            return PlaceReader.FIXED_WIDTH;
        }
        return form != Grammar.Form.RECORDS && options.flag("header", true)
                ? PlaceReader.HEADINGS
                : PlaceReader.POSITIONS;
    }

    private static Section section(Setting setting, String... ownKeys) {
        return setting.openSection()
                .allowOnly(Stream.concat(OPTIONS.stream(), Stream.of(ownKeys)).toList());
    }

    Grammar read() {
        FileFacts.declare(tree);
        ContentReader.Site file = new ContentReader.Site(tree.file(), Section.empty(), Set.of(), 0)
                .of(tree.file())
                .within(parser);
        List<FileValue> fileValues = parser.items("fileValues").stream()
                .map(item -> FileValue.read(item.openSection(), file, contents))
                .toList();
        drafts.add(new Draft(tree.file(), parser, parser, placing(parser), parser.items("skip"), List.of(), List.of()));
        switch (form) {
            case COLUMNS ->
                readTable(tree.add(tree.file(), "rows", Kind.Sort.RECORD, Occurs.ANY), parser, parser, List.of(), file);
            case TABLES -> parser.get("tables").someItems().forEach(item -> readNamedTable(item, file));
            case RECORDS -> parser.get("records").someItems().forEach(item -> readRecord(item, file, parser));
        }
        Choices texts = Signature.textsOf(
                drafts.stream().flatMap(draft -> draft.marks.stream()).toList());
        List<RowFormat> formats =
                drafts.stream().map(draft -> format(draft, texts)).toList();
        List<Column> columns = contents.finish();
        drafts.stream().skip(1).forEach(form == Grammar.Form.RECORDS ? this::requireReachable : this::requireHeading);
        return new Grammar(tree, formats, columns, fileValues, form);
    }

    /** A record that must be there, or that checks a total, cannot come after a kind that takes every line. */
    private void requireReachable(Draft later) {
        if (later.kind.occurs().least() == 0 && !tree.hasEqualities(later.kind)) {
            return;
        }
        for (Draft earlier : drafts.subList(1, drafts.indexOf(later))) {
            if (earlier.kind.parent().equals(later.kind.parent())
                    && earlier.marks.isEmpty()
                    && !earlier.own.has("when")
                    && earlier.kind.occurs().most() == Occurs.ANY.most()) {
                throw later.own.error("no line could be a '" + later.kind.name() + "', since '" + earlier.kind.name()
                        + "' takes them all. Give '" + earlier.kind.name()
                        + "' an 'is', or a 'when' that leaves the others out.");
            }
        }
    }

    /** Among several tables, any row would pass for a header that has nothing but positions. */
    private void requireHeading(Draft table) {
        if (drafts.size() > 2
                && table.places == PlaceReader.HEADINGS
                && !table.options.has("sheet")
                && table.parts.stream().allMatch(part -> part.place().headings().isEmpty())) {
            throw table.own.error("the table '" + table.kind.name()
                    + "' has no heading to be found by. Give a column a 'header', or the table a 'sheet'.");
        }
    }

    private void readNamedTable(Setting item, ContentReader.Site file) {
        Section own = section(item, "name", "header", "sheet", "optional");
        readTable(
                addKind(tree.file(), own),
                own,
                own.inherit(parser, List.of("trim", "shortRows", "header", "sheet")),
                own.items("skip"),
                file.within(own));
    }

    private void readTable(Kind rows, Section own, Section options, List<Setting> ownSkips, ContentReader.Site outer) {
        PlaceReader places = placing(options);
        List<Part> parts = new PartsReader(contents, places, false).readRow(own.get("columns"), outer.of(rows));
        if (rows.columns().isEmpty()) {
            throw own.get("columns").error("no column has a name, so nothing would be kept.");
        }
        drafts.add(new Draft(
                rows,
                own,
                options,
                places,
                Stream.concat(parser.items("skip").stream(), ownSkips.stream()).toList(),
                parts,
                List.of()));
    }

    private Kind addKind(Kind parent, Section own) {
        Setting name = own.get("name");
        if (tree.kinds().stream().anyMatch(kind -> !kind.isList() && kind.name().equals(name.text()))) {
            throw name.error("the name '" + name.text() + "' is taken by another "
                    + (form == Grammar.Form.TABLES ? "table" : "record") + ", or by the file. Choose another.");
        }
        return tree.add(
                parent,
                name.text(),
                Kind.Sort.RECORD,
                own.find("occurs").map(Occurs::read).orElse(Occurs.ANY));
    }

    private void readRecord(Setting item, ContentReader.Site parent, Section outer) {
        Section own = section(item, "name", "occurs", "when", "records");
        Kind kind = addKind(parent.kind(), own);
        PlaceReader places = placing(own);
        ContentReader.Site site = parent.of(kind).within(own);
        Section options = own.inherit(outer, List.of("trim", "shortRows"));
        PartsReader parts = new PartsReader(contents, places, true);
        drafts.add(new Draft(
                kind, own, options, places, own.items("skip"), parts.readRow(own.get("columns"), site), parts.marks()));
        own.items("records").forEach(child -> readRecord(child, site, options));
    }

    private RowFormat format(Draft draft, Choices texts) {
        List<Signature.Mark> marks = draft.marks.stream()
                .map(mark -> Signature.mark(mark, texts, fixedWidth))
                .toList();
        return new RowFormat(
                draft.kind,
                draft.parts,
                Signature.read(marks, draft.own.find("when"), draft.kind, draft.parts, tree),
                draft.places,
                Whereabouts.read(draft.options, draft.places, limits),
                draft.options.flag("trim", true),
                draft.options
                        .find("shortRows")
                        .map(setting -> setting.choice(Map.of("reject", false, "pad", true)))
                        .orElse(false),
                draft.skips.stream()
                        .map(pattern -> new BoundedPattern(pattern.pattern(), limits))
                        .toList());
    }
}

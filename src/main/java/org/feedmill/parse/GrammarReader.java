package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.feedmill.analyze.Choices;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Occurs;
import org.feedmill.tree.Tree;
import org.jspecify.annotations.Nullable;

/** Reads the {@code parser} section: first every kind of record with its columns, then the expressions that name them. */
final class GrammarReader {
    private static final List<String> OPTIONS =
            List.of("trim", "nulls", "decimalMark", "locale", "shortRows", "skip", "columns", "records");

    /** A kind of record whose signature is still to be compiled. */
    private record Draft(Kind kind, Section own, Section options, List<Part> parts, List<Signature.Stated> marks) {}

    private final Section parser;
    private final Limits limits;
    private final Tree tree;
    private final ContentReader contents;
    private final PlaceReader places;
    private final List<Draft> drafts = new ArrayList<>();

    GrammarReader(Setting section, boolean fixedWidth, Limits limits) {
        this.parser = section(section, "header", "fileValues");
        this.limits = limits;
        this.tree = new Tree(limits);
        this.contents = new ContentReader(tree);
        if (parser.has("columns") == parser.has("records")) {
            throw section.error("'parser' needs either 'columns' or 'records'.");
        }
        this.places = fixedWidth
                ? PlaceReader.FIXED_WIDTH
                : parser.has("columns") && parser.flag("header", true) ? PlaceReader.HEADINGS : PlaceReader.POSITIONS;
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
        drafts.add(new Draft(tree.file(), parser, parser, List.of(), List.of()));
        if (parser.has("records")) {
            parser.get("records").someItems().forEach(item -> readRecord(item, file, parser));
        } else {
            readTable(file);
        }
        Choices texts = Signature.textsOf(
                drafts.stream().flatMap(draft -> draft.marks.stream()).toList());
        List<RowFormat> formats =
                drafts.stream().map(draft -> format(draft, texts)).toList();
        List<Column> columns = contents.finish();
        drafts.stream().skip(1).forEach(this::requireReachable);
        return new Grammar(tree, formats, columns, fileValues, places, parser.has("records"), headerLine());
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

    private void readTable(ContentReader.Site file) {
        Kind rows = tree.add(tree.file(), "rows", Kind.Sort.RECORD, Occurs.ANY);
        List<Part> parts = new PartsReader(contents, places, false).readRow(parser.get("columns"), file.of(rows));
        if (rows.columns().isEmpty()) {
            throw parser.get("columns").error("no column has a name, so nothing would be kept.");
        }
        drafts.add(
                new Draft(rows, places == PlaceReader.HEADINGS ? parser : Section.empty(), parser, parts, List.of()));
    }

    private void readRecord(Setting item, ContentReader.Site parent, Section outer) {
        Section own = section(item, "name", "occurs", "when");
        Setting name = own.get("name");
        if (tree.kinds().stream().anyMatch(kind -> !kind.isList() && kind.name().equals(name.text()))) {
            throw name.error(
                    "the name '" + name.text() + "' is taken by another record, or by the file. Choose another.");
        }
        Kind kind = tree.add(
                parent.kind(),
                name.text(),
                Kind.Sort.RECORD,
                own.find("occurs").map(Occurs::read).orElse(Occurs.ANY));
        ContentReader.Site site = parent.of(kind).within(own);
        Section options = own.inherit(outer, List.of("trim", "shortRows"));
        PartsReader parts = new PartsReader(contents, places, true);
        drafts.add(new Draft(kind, own, options, parts.readRow(own.get("columns"), site), parts.marks()));
        own.items("records").forEach(child -> readRecord(child, site, options));
    }

    private RowFormat format(Draft draft, Choices texts) {
        List<Signature.Mark> marks = draft.marks.stream()
                .map(mark -> Signature.mark(mark, texts, places == PlaceReader.FIXED_WIDTH))
                .toList();
        return new RowFormat(
                draft.kind,
                draft.parts,
                Signature.read(marks, draft.own.find("when"), draft.kind, draft.parts, tree),
                places == PlaceReader.FIXED_WIDTH,
                draft.options.flag("trim", true),
                draft.options
                        .find("shortRows")
                        .map(setting -> setting.choice(Map.of("reject", false, "pad", true)))
                        .orElse(false),
                draft.own.items("skip").stream()
                        .map(pattern -> new BoundedPattern(pattern.pattern(), limits))
                        .toList());
    }

    private @Nullable BoundedPattern headerLine() {
        Setting header = parser.find("header").orElse(null);
        if (header == null || places == PlaceReader.HEADINGS || header.text().equalsIgnoreCase("false")) {
            return null;
        }
        return new BoundedPattern(
                header.text().equalsIgnoreCase("true") ? Pattern.compile("") : header.pattern(), limits);
    }
}

package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.jspecify.annotations.Nullable;

/** Gives each row that goes by position its kind of record, and refuses a file whose records are not in their order. */
final class RecordFinder extends Finder {
    private final Grammar grammar;
    private final FileValueSearch fileValues;
    private final Whereabouts whereabouts;
    private final List<RecordNode> nodes = new ArrayList<>();
    private final RecordTests tests;
    private final UncutText uncut;
    private RecordNode innermost;
    private boolean awaitsHeader;
    private byte @Nullable [] header;
    private boolean sawData;
    private Preamble preamble = new Preamble();
    private boolean readsSheet;
    private boolean sheetHasData;

    RecordFinder(
            Grammar grammar, FileValueSearch fileValues, FileFacts facts, List<Reading> readings, UncutText uncut) {
        super(grammar);
        this.grammar = grammar;
        this.fileValues = fileValues;
        this.uncut = uncut;
        Map<Kind, RecordNode> byKind = new HashMap<>();
        for (RowFormat format : grammar.formats()) {
            RecordNode node = new RecordNode(
                    new Layout(format, preamble),
                    nodes.isEmpty() ? null : byKind.get(format.kind().parent()));
            byKind.put(format.kind(), node);
            nodes.add(node);
        }
        this.tests = new RecordTests(grammar, facts, readings);
        this.innermost = nodes.get(0);
        this.whereabouts = grammar.file().whereabouts();
    }

    @Override
    void startBlock(Sheet sheet, boolean isNewSheet) {
        if (isNewSheet) {
            readsSheet = whereabouts.includes(sheet);
            sheetHasData = false;
            awaitsHeader = whereabouts.headerLine() != null;
            preamble = new Preamble();
            nodes.forEach(node -> node.layout = new Layout(node.format, preamble));
        }
    }

    @Override
    boolean usedSheet() {
        return sheetHasData;
    }

    @Override
    @Nullable
    SkipReason skipReason(RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (reason == null) {
            reason = !readsSheet
                    ? SkipReason.OUTSIDE_TABLE
                    : awaitsHeader ? searchHeader(raw, row) : amongData(raw, row);
        }
        if (reason != null && !sheetHasData) {
            preamble.addTitle(raw, row);
        }
        return reason;
    }

    private SkipReason searchHeader(RawBatch raw, int row) {
        if (!whereabouts.isHeaderLine(raw, row)) {
            return SkipReason.OUTSIDE_TABLE;
        }
        awaitsHeader = false;
        header = Arrays.copyOfRange(raw.text(), raw.rowStart(row), raw.rowEnd(row));
        return SkipReason.HEADER;
    }

    private @Nullable SkipReason amongData(RawBatch raw, int row) {
        if (header != null
                && !grammar.hasRecords()
                && Arrays.equals(header, 0, header.length, raw.text(), raw.rowStart(row), raw.rowEnd(row))) {
            return SkipReason.REPEATED_HEADER;
        }
        return nodes.get(0).format.matchesSkipPattern(raw, row) ? SkipReason.SKIP_PATTERN : null;
    }

    /** Whether a kind of record, or one around it, has a skip pattern for the row. */
    private static boolean skips(RecordNode kind, RawBatch raw, int row) {
        return kind.parent != null && (kind.format.matchesSkipPattern(raw, row) || skips(kind.parent, raw, row));
    }

    @Override
    void addData(Batch batch, int row) {
        if (!sawData) {
            tests.enterFile(fileValues.found(), batch.raw().sheet());
            sawData = true;
        }
        sheetHasData = true;
        RawBatch raw = batch.raw();
        tests.moveTo(raw, row);
        RecordNode taker = taker();
        if (skips(taker != null ? taker : innermost, raw, row)) {
            batch.addSkipped(SkipReason.SKIP_PATTERN);
            return;
        }
        if (taker == null) {
            throw misfit(raw, row);
        }
        requireNoCloserKind(taker, raw, row);
        uncut.see(raw, row);
        RecordNode parent = requireNonNull(taker.parent);
        closeUpTo(parent, raw.line(row));
        requireChildren(parent, taker.rank(), raw.line(row));
        long index = taker.take(raw, row, batch.ordinal(row));
        innermost = taker;
        tests.remember(taker.layout, raw, row, index);
        batch.addData(taker.layout, index);
    }

    @Override
    void takeBackIndex(Layout layout) {
        nodes.get(0).forgetLastChild();
    }

    /** The first kind that may come next and fits the row. */
    private @Nullable RecordNode taker() {
        for (RecordNode open = innermost; open != null; open = open.parent) {
            for (int i = open.current; i < open.children.size(); i++) {
                RecordNode child = open.children.get(i);
                if (child.soFar() < child.most && tests.fits(child.format, child.soFar() + 1)) {
                    return child;
                }
            }
        }
        return null;
    }

    private Refusal misfit(RawBatch raw, int row) {
        return nodes.stream()
                .skip(1)
                .filter(node -> tests.mayFit(node.format, node.soFar() + 1))
                .max(Comparator.comparing((RecordNode node) ->
                                !node.format.signature().marks().isEmpty())
                        .thenComparing(this::hasOpenParent))
                .map(node -> outOfOrder(node, raw, row))
                .orElseGet(() -> unknown(raw, row));
    }

    /** A kind that takes any line must not swallow one whose cells say that it is a misplaced record of another. */
    private void requireNoCloserKind(RecordNode taker, RawBatch raw, int row) {
        Signature signature = taker.format.signature();
        if (nodes.size() == 2 || !signature.marks().isEmpty() || signature.when() != null) {
            return;
        }
        for (RecordNode open = innermost; open != null; open = open.equals(taker.parent) ? null : open.parent) {
            for (RecordNode child : open.children) {
                if (child.equals(taker)) {
                    break;
                }
                if (!child.format.signature().marks().isEmpty() && tests.fits(child.format, child.soFar() + 1)) {
                    throw outOfOrder(child, raw, row);
                }
            }
        }
    }

    private boolean hasOpenParent(RecordNode node) {
        return innermost.layout.kind().isWithin(node.layout.kind().parent());
    }

    private Refusal outOfOrder(RecordNode node, RawBatch raw, int row) {
        RecordNode parent = requireNonNull(node.parent);
        String why = !hasOpenParent(node)
                ? "that belongs in a '" + parent.name() + "', and none is open"
                : node.isPassed()
                        ? "that must come before any '"
                                + parent.children.get(parent.current).name() + "' in " + parent.describe()
                        : parent.describe() + " may have only " + node.most + " of those";
        return refusal(
                raw,
                row,
                ErrorCode.OUT_OF_ORDER,
                "Line " + raw.line(row) + " is a record '" + node.name() + "', but " + why
                        + ". Have the file sent again, or correct the order and 'occurs' of the template's records.");
    }

    private Refusal unknown(RawBatch raw, int row) {
        return refusal(
                raw,
                row,
                ErrorCode.UNKNOWN_RECORD,
                "Line " + raw.line(row) + " is none of the template's records. " + advice(raw, row));
    }

    private String advice(RawBatch raw, int row) {
        if (raw.kind(row).isDamaged()) {
            return "It has a stray quote: correct that.";
        }
        String usual = "add a kind whose 'is' and 'when' it fits, or match it with a skip pattern.";
        if (innermost.parent != null) {
            return "Have the file sent again, " + usual;
        }
        return (raw.cellCount(row) == 1 && !grammar.isFixedWidth()
                        ? "It is all one cell: check tokenizer.cellSeparator. "
                        : "Check that this is the right file, and check tokenizer.encoding. ")
                + "For a title, set parser.header, " + usual;
    }

    private static Refusal refusal(RawBatch raw, int row, ErrorCode code, String message) {
        return new Refusal(new ImportError(raw.line(row), null, raw.excerpt(row), Stage.PARSE, code, message));
    }

    /** Requires that the open records inside the given one, or all of them, have their children. */
    private void closeUpTo(@Nullable RecordNode parent, long line) {
        for (RecordNode open = innermost; open != null && !open.equals(parent); open = open.parent) {
            requireChildren(open, open.children.size(), line);
        }
    }

    /** The line is the one that came too early, or 0 for the end of the file. */
    private void requireChildren(RecordNode parent, int before, long line) {
        RecordNode lacking = parent.lacking(before);
        if (lacking != null) {
            long least = lacking.layout.kind().occurs().least();
            throw new Refusal(
                    line,
                    Stage.PARSE,
                    ErrorCode.MISSING_RECORD,
                    "Expected " + (least == 1 ? "a record '" : least + " records '") + lacking.name() + "' in "
                            + parent.describe()
                            + (line == 0
                                    ? ", but the file ends first. It may have been cut"
                                    : " before line " + line + ". A line may have been lost")
                            + ": have it sent again, or correct 'occurs'."
                            + (grammar.isFixedWidth() && line == 0
                                    ? " If its records have no line breaks, set tokenizer.recordLength."
                                    : ""));
        }
    }

    @Override
    List<Batch.Context> context() {
        Deque<Batch.Context> context = new ArrayDeque<>();
        RecordNode inner = null;
        for (RecordNode open = innermost; open != null && grammar.hasRecords(); open = open.parent) {
            for (int i = open.children.size() - 1; i >= 0; i--) {
                RecordNode child = open.children.get(i);
                if (child.equals(inner) || child.standsOnceInParent()) {
                    context.addFirst(child.kept(child.equals(inner)));
                }
            }
            inner = open;
        }
        return List.copyOf(context);
    }

    @Override
    List<Clues> clues() {
        return tests.clues();
    }

    @Override
    void endFile() {
        requireSheet(whereabouts);
        super.endFile();
        if (whereabouts.headerLine() != null && header == null) {
            throw new Refusal(
                    0,
                    Stage.PARSE,
                    ErrorCode.MISSING_RECORD,
                    "No line has a match for the header's pattern, "
                            + whereabouts.headerLine().pattern()
                            + ". Check that this is the right file, or correct parser.header.");
        }
        closeUpTo(null, 0);
        uncut.endFile();
    }
}

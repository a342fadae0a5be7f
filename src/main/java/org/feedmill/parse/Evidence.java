package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.jspecify.annotations.Nullable;

/** Gathers what a file's cells prove about the conventions that its template leaves open, and settles them. */
public final class Evidence {
    private final List<Column> columns;
    private final List<Clues> clues;
    /** An archive's entries with commas between their cells and those without prove nothing for each other. */
    private final Map<Boolean, List<Clues>> byCommas = new TreeMap<>();

    private final String separator;
    /** The clues of the columns whose doubtful cells had a say in the kinds of record, by index. */
    private final Map<Integer, Clues> guesses = new HashMap<>();

    /**
     * What the evidence comes to.
     *
     * @param readings for each column, the reading proved, or else the likeliest
     * @param overturned whether a cell was read otherwise, so that the file must be read again
     * @param settled the conventions that were needed and proved
     * @param doubts the errors for those that were needed and not proved
     * @param pickedKinds whether a doubtful cell had a say in which kind of record a line is
     */
    public record Verdict(
            List<Reading> readings,
            boolean overturned,
            List<Report.Settled> settled,
            List<ImportError> doubts,
            boolean pickedKinds) {}

    /** The first cells that prove a reading and its rival. */
    private record Proofs(Reading reading, Clues.@Nullable Witness of, Clues.@Nullable Witness ofRival) {
        boolean isEmpty() {
            return of == null && ofRival == null;
        }

        boolean conflict() {
            return of != null && ofRival != null;
        }

        Reading favoured() {
            return of == null && ofRival != null ? reading.rival() : reading;
        }
    }

    /** The clues of some part of the file, with what all its columns prove. */
    private record Source(List<Clues> clues, Proofs ofMark, Proofs ofOrder) {
        Clues of(Column column) {
            return clues.get(column.index());
        }

        Proofs proofsFor(Column column) {
            Proofs inAll = column.type().type().isNumber() ? ofMark : ofOrder;
            Proofs inColumn = proofs(inAll.reading, List.of(of(column)));
            return inColumn.isEmpty() ? inAll : inColumn;
        }
    }

    public Evidence(Grammar grammar, Optional<String> cellSeparator) {
        this.columns = grammar.columns();
        this.clues = noClues();
        this.separator = cellSeparator.orElse("");
    }

    private List<Clues> noClues() {
        return columns.stream().map(column -> new Clues()).toList();
    }

    /** Adds the clues of the next batch, column by column. */
    public void add(List<Clues> later, Sheet sheet) {
        List<Clues> alike = byCommas.computeIfAbsent(sheet.hasCommas(), key -> noClues());
        for (int column = 0; column < later.size(); column++) {
            clues.get(column).add(later.get(column));
            alike.get(column).add(later.get(column));
        }
    }

    /** Takes note of the doubtful cells, up to a place, among those that were read to tell the kinds of record apart. */
    public void addGuesses(List<Clues> framed, long lastPlace) {
        for (int column = 0; column < framed.size(); column++) {
            Clues.Witness doubt = framed.get(column).doubt();
            if (doubt != null && doubt.place() <= lastPlace) {
                guesses.put(column, framed.get(column));
            }
        }
    }

    public Verdict weigh() {
        List<Reading> readings = new ArrayList<>();
        List<Report.Settled> settled = new ArrayList<>();
        List<Refusal> doubts = new ArrayList<>();
        boolean overturned = false;
        Source whole = source(clues);
        List<Source> parts = byCommas.values().stream().map(this::source).toList();
        for (Column column : columns) {
            Clues own = clues.get(column.index());
            List<Source> inDoubt = parts.stream()
                    .filter(part -> part.of(column).doubt() != null)
                    .toList();
            Reading reading = (inDoubt.isEmpty() ? whole : inDoubt.get(0))
                    .proofsFor(column)
                    .favoured();
            readings.add(reading);
            overturned |= own.used(reading.rival())
                    || guesses.getOrDefault(column.index(), own).used(reading.rival());
            for (Source part : inDoubt) {
                settle(column, part, reading, settled, doubts);
            }
            addOtherDoubts(column, own, doubts);
        }
        doubts.sort(Comparator.comparingLong(Refusal::place));
        return new Verdict(
                readings,
                overturned,
                settled,
                doubts.stream().map(Refusal::error).toList(),
                !guesses.isEmpty());
    }

    private Source source(List<Clues> among) {
        return new Source(
                among,
                proofs(separator.equals(";") ? Reading.DECIMAL_COMMA : Reading.DECIMAL_POINT, among),
                proofs(Reading.DAY_FIRST, among));
    }

    private static Proofs proofs(Reading reading, List<Clues> among) {
        return new Proofs(reading, firstProof(reading, among), firstProof(reading.rival(), among));
    }

    private static Clues.@Nullable Witness firstProof(Reading reading, List<Clues> among) {
        Clues.Witness first = null;
        for (Clues column : among) {
            Clues.Witness proof = column.proof(reading);
            if (proof != null && (first == null || proof.place() < first.place())) {
                first = proof;
            }
        }
        return first;
    }

    /** A column has one reading in the whole file. */
    private static void settle(
            Column column, Source part, Reading reading, List<Report.Settled> settled, List<Refusal> doubts) {
        Proofs proofs = part.proofsFor(column);
        Clues.Witness doubt = requireNonNull(part.of(column).doubt());
        boolean fits = proofs.favoured() == reading;
        boolean isNumber = column.type().type().isNumber();
        Clues.Witness proof = proofs.of != null ? proofs.of : proofs.ofRival;
        Clues.Witness open = part.of(column).openNumber();
        if (fits && proof != null && !proofs.conflict()) {
            settled.add(new Report.Settled(
                    column.label(),
                    reading.key(),
                    reading.label(),
                    proof.sheet().name(),
                    proof.line(),
                    proof.text()));
        } else if (fits && isNumber && proof == null && open == null) {
            settled.add(new Report.Settled(
                    column.label(), reading.key(), reading.label(), null, 0, "commas between cells"));
        } else {
            String why = proofs.conflict()
                    ? "the file has both: " + proofs.of + " and " + proofs.ofRival
                    : fits ? "no other value shows which" : "the archive's entries differ in that";
            doubts.add(
                    isNumber
                            ? error(
                                    column,
                                    proof == null && open != null ? open : doubt,
                                    ErrorCode.AMBIGUOUS_NUMBER,
                                    "may have a decimal mark or group thousands, and " + why
                                            + ". Set the column's decimalMark to \".\" or \",\".")
                            : error(
                                    column,
                                    doubt,
                                    ErrorCode.AMBIGUOUS_DATE,
                                    "may have the day or the month first, and " + why
                                            + ". Set the column's format, such as dd/MM/yyyy or MM/dd/yyyy."));
        }
    }

    private static void addOtherDoubts(Column column, Clues own, List<Refusal> doubts) {
        Clues.Witness shortYear = own.shortYear();
        if (shortYear != null) {
            doubts.add(error(
                    column,
                    shortYear,
                    ErrorCode.AMBIGUOUS_DATE,
                    "has a year of two digits, which leaves the century and the order open. Set the column's format,"
                            + " such as dd/MM/yy, where yy is 1970 to 2069."));
        }
        Clues.Witness otherCurrency = own.otherCurrency();
        if (otherCurrency != null) {
            doubts.add(error(
                    column,
                    otherCurrency,
                    ErrorCode.AMBIGUOUS_NUMBER,
                    "has another currency than " + own.currency()
                            + ", and the numbers alone would lose that. Use split to"
                            + " take the currency into a column of its own."));
        }
    }

    private static Refusal error(Column column, Clues.Witness cell, ErrorCode code, String predicate) {
        return new Refusal(new ImportError(
                        null,
                        cell.line(),
                        cell.address(),
                        column.label(),
                        cell.text(),
                        Stage.PARSE,
                        code,
                        "The value " + cell + " " + predicate))
                .in(cell.sheet());
    }
}

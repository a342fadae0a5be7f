package org.feedmill.infer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Reading;
import org.feedmill.value.Utf8;
import org.feedmill.workbook.CellKind;

/** Tries every type on all cells of one column. */
final class ColumnSurvey {
    private static final Set<String> NO_VALUE =
            Set.of("n/a", "na", "#n/a", "null", "none", "nil", "nan", "\\n", "-", "--", "–", "—", "/");
    private static final int LONGEST_NO_VALUE = 4;

    /** What the columns of a whole file prove for each other. */
    record Conventions(Set<Reading> marks, Set<Patterns.Order> orders) {
        static Conventions of(List<ColumnSurvey> columns) {
            return new Conventions(
                    columns.stream()
                            .filter(column -> column.numbers.fitsMost())
                            .flatMap(column -> column.numbers.provedMarks())
                            .collect(Collectors.toSet()),
                    columns.stream()
                            .map(ColumnSurvey::bestOrders)
                            .filter(orders ->
                                    orders.size() == 1 && orders.getFirst().hasOpenSpelling())
                            .map(orders -> orders.getFirst().order())
                            .collect(Collectors.toSet()));
        }
    }

    private final NumberTrial numbers = new NumberTrial();
    private final PlainTrial truths = PlainTrial.ofTruths();
    private final PlainTrial durations = PlainTrial.ofDurations();
    private final MomentTrial times = new MomentTrial(Patterns.Order.TIME_ONLY);
    private final List<MomentTrial> dates = Stream.of(
                    Patterns.Order.YEAR_FIRST, Patterns.Order.DAY_FIRST, Patterns.Order.MONTH_FIRST)
            .map(MomentTrial::new)
            .toList();
    private final Trial[] trials = Stream.concat(Stream.of(numbers, truths, durations, times), dates.stream())
            .toArray(Trial[]::new);
    private final Set<String> nullWords = new TreeSet<>();
    private final Set<String> errors = new TreeSet<>();
    private boolean isEmpty = true;

    /** Takes a cell that is trimmed and not empty. */
    void add(Cell cell) {
        isEmpty = false;
        if (cell.kind() == CellKind.ERROR) {
            errors.add(cell.toString());
        } else if (cell.end() - cell.start() <= LONGEST_NO_VALUE
                && !Utf8.isDigit(cell.text()[cell.start()])
                && NO_VALUE.contains(cell.toString().toLowerCase(Locale.ROOT))) {
            nullWords.add(cell.toString());
        } else {
            for (Trial trial : trials) {
                trial.add(cell);
            }
        }
    }

    boolean isEmpty() {
        return isEmpty;
    }

    /** Whether it has cells, and one type has read them all. */
    boolean isTyped() {
        return Stream.of(trials).anyMatch(Trial::fitsAll);
    }

    /** The spellings that mean empty. In text, only a spreadsheet's errors do. */
    List<String> nullsOf(Guess guess) {
        return Stream.concat(guess.isText() ? Stream.empty() : nullWords.stream(), errors.stream())
                .distinct()
                .toList();
    }

    private List<MomentTrial> bestOrders() {
        long most = dates.stream().mapToLong(Trial::hits).max().orElseThrow();
        return dates.stream()
                .filter(trial -> trial.fitsMost() && trial.hits() == most)
                .toList();
    }

    Guess guess(Hint hint, Conventions ofFile) {
        if (isEmpty) {
            return Guess.text(hint == Hint.AMOUNT ? "Empty in the sample. For amounts, set type: decimal." : "");
        }
        MomentTrial best = Collections.max(dates, Comparator.comparingLong(Trial::hits));
        // One spelling that only another order reads is proof of both.
        if (best.hits() > 0 && !best.isAllFigures() && dates.stream().anyMatch(best::missesDateOf)) {
            return Guess.text("Dates, but in several orders, as " + best.exceptions() + " shows.");
        }
        List<MomentTrial> orders = bestOrders();
        // Eight figures are a date only if all are.
        if (!orders.isEmpty() && orders.getFirst().isAllFigures()) {
            if (orders.getFirst().fitsAll() && (hint == Hint.DATE || hint == Hint.NONE)) {
                return orders.getFirst()
                        .guess()
                        .noting(
                                hint == Hint.DATE
                                        ? ""
                                        : "These figures are all dates. If they are codes, take out type and format.");
            }
        } else if (!orders.isEmpty()) {
            return allowing(orders.getFirst(), "Dates", asDate(orders, ofFile));
        }
        if (durations.fitsMost() && (hint == Hint.DURATION || durations.hits() > times.hits())) {
            return allowing(durations, "Durations", Guess.of(Type.DURATION));
        }
        if (times.fitsMost()) {
            return hint == Hint.DURATION
                    ? Guess.text(
                            "These may be minutes and seconds, or hours and minutes. Once you know, set type: duration, and format to m:ss or h:mm.")
                    : allowing(times, "Times", times.guess());
        }
        if (numbers.fitsMost()) {
            return allowing(numbers, "Numbers", numbers.guess(hint, ofFile.marks));
        }
        return truths.fitsAll() && truths.isMoreThanOneShortWord() ? Guess.of(Type.BOOLEAN) : Guess.text("");
    }

    private Guess asDate(List<MomentTrial> orders, Conventions ofFile) {
        MomentTrial first = orders.getFirst();

        if (orders.size() == 1 || first.formats().isEmpty()) {
            return first.guess();
        }
        List<MomentTrial> vouched = orders.stream()
                .filter(trial -> ofFile.orders.equals(Set.of(trial.order())))
                .toList();
        if (!vouched.isEmpty()) {
            return vouched.getFirst().guess().noting("Only the file's other dates show this order.");
        }
        String choices =
                orders.stream().map(trial -> trial.formats().getFirst()).collect(Collectors.joining(" or "));
        return !first.hasShortYear() && orders.stream().allMatch(first::agreesWith)
                ? first.withNoFormat()
                        .noting("These read the same in either order. Once you know, set format to " + choices + ".")
                : Guess.text("Dates, but none shows their order. Once you know, set type: "
                        + first.withNoFormat().keys().get("type") + ", and format to " + choices + ".");
    }

    /** A few cells of another kind need not cost a column its type. But among whole numbers they make it one of codes. */
    private static Guess allowing(Trial trial, String plural, Guess guess) {
        if (trial.fitsAll() || guess.isText()) {
            return guess;
        }
        String note = plural + ", but for " + trial.exceptions() + ".";
        return Type.INTEGER.label().equals(guess.keys().get("type"))
                ? Guess.text(note + " To reject such rows, set type: integer.")
                : guess.orText().noting(note + " To reject such rows, keep only the first of oneOf.");
    }
}

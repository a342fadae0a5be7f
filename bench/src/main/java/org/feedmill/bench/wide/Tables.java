package org.feedmill.bench.wide;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.bench.Dice;
import org.feedmill.bench.calls.CallsGenerator;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;

/** Variations on the calls. Those with longer rows have fewer, so that all are of about one size. */
final class Tables {
    /** Part of the cached files' paths: raise it whenever a table or its spelling changes. */
    static final int VERSION = 1;

    static final int CALLS_SIDE_BY_SIDE = 30;

    private static final int CUSTOMERS = 100_000;
    private static final int CALLS_PER_LONG_ROW = 20;
    private static final int LINES_PER_NOTE = 28;
    private static final List<String> WORDS = Dice.words(
            "the customer asked again about roaming charges on last invoice and was promised a refund zażalenie");
    private static final Map<String, String> STAND_INS_FOR_WINDOWS_1250 = Map.of("Αθήνα", "Győr", "田中", "Dvořák");

    private Tables() {}

    /** Only a row's first call may be bad, so that bad rows stay as rare as in the plain table. */
    static CallsTable sideBySide(int calls) {
        List<String> header = IntStream.rangeClosed(1, CALLS_SIDE_BY_SIDE)
                .boxed()
                .flatMap(number -> CallsGenerator.HEADER.stream().map(name -> name + number))
                .toList();
        return new CallsTable(header, Math.max(1, calls / CALLS_SIDE_BY_SIDE), () -> {
            CallsGenerator first = new CallsGenerator();
            CallsGenerator others = new CallsGenerator(0);
            return () -> {
                List<Object> row = new ArrayList<>(first.next());
                while (row.size() < header.size()) {
                    row.addAll(others.next());
                }
                return row;
            };
        });
    }

    static CallsTable withLongNotes(int calls) {
        return CallsTable.of(Math.max(1, calls / CALLS_PER_LONG_ROW)).with("note", row -> longNote(new Dice(id(row))));
    }

    static CallsTable inCentralEuropeanLetters(int calls) {
        return CallsTable.of(calls)
                .with("city", row -> withStandIns(row, "city"))
                .with("note", row -> withStandIns(row, "note"));
    }

    static CallsTable withBadRows(int calls, int percent) {
        return new CallsTable(CallsGenerator.HEADER, calls, () -> new CallsGenerator(percent * 10)::next);
    }

    /** Each thousandth call has the id of one long before it, which only a check of all ids can find. */
    static CallsTable withRepeatedIds(int calls) {
        return CallsTable.of(calls)
                .with("id", row -> id(row) % 1000 == 0 ? id(row) - CallsWorkload.rowOf(id(row)) / 2 - 1 : id(row));
    }

    /** The multiplier is a prime, so that the calls reach all customers, and in no order. */
    static CallsTable withCustomers(int calls) {
        return CallsTable.of(calls).with("customer", row -> id(row) * 7919 % CUSTOMERS);
    }

    static CallsTable withCustomersLookedUp(int calls) {
        int customer = CallsGenerator.HEADER.size();
        return withCustomers(calls)
                .with("name", row -> name((Long) row.get(customer)))
                .with("segment", row -> segment((Long) row.get(customer)));
    }

    static void writeCustomers(Writer out) throws IOException {
        out.write("id,name,segment\n");
        for (int customer = 0; customer < CUSTOMERS; customer++) {
            out.write(customer + "," + name(customer) + "," + segment(customer) + "\n");
        }
    }

    static long id(List<Object> row) {
        return (Long) row.get(0);
    }

    private static String name(long customer) {
        return "Customer " + customer;
    }

    private static String segment(long customer) {
        return "S" + customer % 12;
    }

    private static String longNote(Dice dice) {
        StringJoiner note = new StringJoiner("\n");
        for (int line = 0; line < LINES_PER_NOTE; line++) {
            note.add(words(dice, 5) + ", \"" + words(dice, 2) + "\" " + words(dice, 3) + ".");
        }
        return note.toString();
    }

    private static String words(Dice dice, int count) {
        return Stream.generate(() -> dice.pick(WORDS)).limit(count).collect(Collectors.joining(" "));
    }

    private static String withStandIns(List<Object> row, String column) {
        String text = (String) row.get(CallsGenerator.HEADER.indexOf(column));
        for (Map.Entry<String, String> standIn : STAND_INS_FOR_WINDOWS_1250.entrySet()) {
            text = text.replace(standIn.getKey(), standIn.getValue());
        }
        return text;
    }
}

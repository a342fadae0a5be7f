package org.feedmill.engine;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random, sound file of nested records, with the datasets that a plain computation makes of it. */
final class RandomLedger {
    static final String TEMPLATE = """
            parser:
              skip: ['^Page']
              records:
                - name: head
                  occurs: 1
                  columns: [{is: H}, {name: sender}, {name: batches, type: integer, equals: count(batch)}]
                - name: batch
                  occurs: 1..
                  columns:
                    - {is: B}
                    - {name: width, type: integer}
                    - {name: total, type: decimal, equals: sum(entry.amount)}
                  records:
                    - name: entry
                      when: cur != null and batch.width >= 0
                      columns:
                        - {is: E}
                        - {name: id, type: integer, unique: true}
                        - {name: cur}
                        - {name: amount, type: decimal, max: 900}
                        - {name: parts, type: integer, repeat: batch.width}
                      records:
                        - {name: memo, occurs: 0..1, columns: [{is: M}, {name: text}]}
                    - name: control
                      columns:
                        - {is: C}
                        - {name: cur}
                        - {name: total, type: decimal, equals: sum(entry.amount where entry.cur = cur)}
                        - {name: above, type: integer, equals: count(entry where entry.amount > total)}
                    - {name: rich, occurs: 0..1, when: sum(entry.amount) > 1000, columns: [{is: R}]}
                    - {name: poor, occurs: 0..1, columns: [{is: R}]}
                - name: trailer
                  occurs: 1
                  columns:
                    - {is: Z}
                    - {name: records, type: integer, equals: count()}
                    - {name: items, type: integer, equals: sum(entry.parts)}
                    - {name: rate, type: decimal}
            converter:
              - dataset: entries
                from: entry
                drop: [cur, parts]
                rules:
                  - {set: place, text: "{head.sender}.{batch.index}.{index}.{line}"}
                  - {set: note, from: memo.text}
                  - {set: own, expr: sum(parts)}
                  - {set: alike, expr: count(entry where entry.cur = cur)}
                  - {set: larger, expr: count(entry where entry.amount > amount)}
                  - {set: ofBatch, expr: sum(entry.amount)}
                  - {set: share, expr: "round(amount / (sum(batch.total) + 1), 6)"}
              - dataset: batches
                from: batch
                drop: [width, total]
                rules:
                  - {set: most, expr: max(entry.amount)}
                  - {set: notes, expr: "join('+', memo.text)"}
                  - {set: noted, expr: sum(entry.amount where memo.text != null)}
                  - {set: rich, expr: count(rich)}
              - dataset: items
                from: parts
                where: parts > 2
                rules: [{set: id, from: entry.id}, {set: place, expr: index}]
            errors: {maxRejected: 100%}
            """;

    private record Entry(int line, int id, String cur, BigDecimal amount, List<Integer> parts, String memo) {
        boolean isAccepted() {
            return amount.compareTo(BigDecimal.valueOf(900)) <= 0;
        }
    }

    private final Random random;
    private final char mark;
    private final List<String> lines = new ArrayList<>();
    private final List<List<Entry>> batches = new ArrayList<>();

    RandomLedger(Random random) {
        this.random = random;
        this.mark = random.nextBoolean() ? ',' : '.';
        int count = 1 + random.nextInt(6);
        add("H", "acme", count);
        for (int batch = 0; batch < count; batch++) {
            addBatch();
        }
        long records = lines.stream()
                .filter(line -> line.contains(";") || line.equals("R"))
                .count();
        // Most amounts have two readings, so the rate may be the only proof of the decimal mark.
        add("Z", records + 1, all().mapToInt(RandomLedger::sumOfParts).sum(), new BigDecimal("2.5"));
    }

    private void addBatch() {
        int width = random.nextInt(4);
        int start = lines.size();
        lines.add("");
        List<Entry> entries = Stream.generate(() -> addEntry(width))
                .limit(random.nextInt(1 + random.nextInt(25)))
                .toList();
        batches.add(entries);
        lines.set(start, line("B", width, sum(entries.stream())));
        for (String cur : List.of("EUR", "USD", "PLN").subList(0, random.nextInt(4))) {
            BigDecimal total = sum(entries.stream().filter(entry -> entry.cur.equals(cur)));
            add("C", cur, total, countAbove(total, entries));
        }
        add("R");
    }

    private Entry addEntry(int width) {
        if (random.nextInt(10) == 0) {
            add(random.nextBoolean() ? "" : "Page 2");
        }
        Entry entry = new Entry(
                lines.size() + 1,
                lines.size(),
                random.nextBoolean() ? "EUR" : "USD",
                BigDecimal.valueOf(1000 + random.nextInt(random.nextInt(3) == 0 ? 999_000 : 50_000), 3),
                random.ints(width, 0, 9).boxed().toList(),
                random.nextInt(3) == 0 ? "m" + lines.size() : null);
        add(Stream.concat(Stream.of("E", entry.id, entry.cur, entry.amount), entry.parts.stream())
                .toArray());
        if (entry.memo != null) {
            add("M", entry.memo);
        }
        return entry;
    }

    private void add(Object... cells) {
        lines.add(line(cells));
    }

    private String line(Object... cells) {
        return joined(";", cells).replace('.', mark);
    }

    private static String joined(String separator, Object... values) {
        return Arrays.stream(values).map(String::valueOf).collect(Collectors.joining(separator));
    }

    List<String> lines() {
        return new ArrayList<>(lines);
    }

    long rejected() {
        return all().filter(entry -> !entry.isAccepted())
                .mapToLong(entry -> entry.memo == null ? 1 : 2)
                .sum();
    }

    List<String> entryRows() {
        BigDecimal whole = sum(all()).add(BigDecimal.ONE);
        List<String> rows = new ArrayList<>();
        for (int batch = 0; batch < batches.size(); batch++) {
            List<Entry> entries = batches.get(batch);
            for (Entry entry : entries.stream().filter(Entry::isAccepted).toList()) {
                rows.add(joined(
                        ",",
                        entry.id,
                        entry.amount,
                        joined(".", "acme", batch + 1, entries.indexOf(entry) + 1, entry.line),
                        entry.memo,
                        sumOfParts(entry),
                        entries.stream().filter(it -> it.cur.equals(entry.cur)).count(),
                        countAbove(entry.amount, entries),
                        sum(entries.stream()),
                        entry.amount.divide(whole, 6, RoundingMode.HALF_UP)));
            }
        }
        return rows;
    }

    List<String> batchRows() {
        return batches.stream()
                .map(entries -> joined(
                        ",",
                        entries.stream()
                                .map(Entry::amount)
                                .max(Comparator.naturalOrder())
                                .orElse(null),
                        entries.stream()
                                .map(Entry::memo)
                                .filter(Objects::nonNull)
                                .reduce((a, b) -> a + "+" + b)
                                .orElse(null),
                        sum(entries.stream().filter(entry -> entry.memo != null)),
                        sum(entries.stream()).compareTo(BigDecimal.valueOf(1000)) > 0 ? 1 : 0))
                .toList();
    }

    List<String> itemRows() {
        return all().filter(Entry::isAccepted)
                .flatMap(entry -> IntStream.range(0, entry.parts.size())
                        .filter(item -> entry.parts.get(item) > 2)
                        .mapToObj(item -> joined(",", entry.parts.get(item), entry.id, item + 1)))
                .toList();
    }

    private Stream<Entry> all() {
        return batches.stream().flatMap(List::stream);
    }

    private static int sumOfParts(Entry entry) {
        return entry.parts.stream().mapToInt(Integer::intValue).sum();
    }

    private static BigDecimal sum(Stream<Entry> entries) {
        return entries.map(Entry::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private static long countAbove(BigDecimal amount, List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.amount.compareTo(amount) > 0)
                .count();
    }
}

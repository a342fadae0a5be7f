package org.feedmill.bench.groups;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.bench.Contender;
import org.feedmill.bench.Dice;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.Invocation;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.Workload;

/** Feedmill against itself: orders joined with ten times as many unsorted lines, at full size and at a tenth. */
public record OrdersWorkload(Layout layout, int lines) implements Workload {
    private static final int VERSION = 1;
    private static final String FULL = "feedmill-full";
    private static final String TENTH = "feedmill-tenth";

    /** Each value follows from its row's number, so the expected document needs no second copy of the file. */
    private record Book(int lines) {
        int orders() {
            return Math.max(1, lines / 10);
        }

        int[] ordersOfLines() {
            return new Dice(VERSION).ints(lines, 0, orders()).toArray();
        }

        static String id(int order) {
            return String.valueOf(order * 7919L % 1_000_000_007);
        }

        static String customer(int order) {
            return "Customer " + order % 50_000;
        }

        static String sku(int line) {
            return "SKU-" + line * 31L % 100_000;
        }

        static int quantity(int line) {
            return 1 + line % 97;
        }

        void write(Writer out) throws IOException {
            out.write("id,customer\n");
            for (int order = 0; order < orders(); order++) {
                out.write(id(order) + "," + customer(order) + "\n");
            }
            out.write("\norder,sku,qty\n");
            int[] orderOf = ordersOfLines();
            for (int line = 0; line < lines; line++) {
                out.write(id(orderOf[line]) + "," + sku(line) + "," + quantity(line) + "\n");
            }
        }

        Outcome expected() throws IOException {
            int[] orderOf = ordersOfLines();
            long[] sorted = new long[lines];
            Arrays.setAll(sorted, line -> (long) orderOf[line] << Integer.SIZE | line);
            Arrays.sort(sorted);
            ValueDigest.Builder xml = new ValueDigest.Builder();
            xml.open("Orders", Map.of());
            for (int order = 0, end = 0; order < orders(); order++) {
                int start = end;
                int items = 0;
                for (; end < lines && sorted[end] >> Integer.SIZE == order; end++) {
                    items += quantity((int) sorted[end]);
                }
                xml.open("Order", Map.of("id", id(order), "customer", customer(order), "items", String.valueOf(items)));
                for (int place = start; place < end; place++) {
                    xml.open("Line", Map.of("sku", sku((int) sorted[place])));
                    xml.text(String.valueOf(quantity((int) sorted[place])));
                    xml.close();
                }
                xml.close();
            }
            xml.close();
            return new Outcome(xml.build(), 0);
        }
    }

    @Override
    public String name() {
        return "orders";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "Orders joined with their unsorted lines into XML, %,d lines", lines);
    }

    @Override
    public Path input() throws IOException {
        return input(lines);
    }

    private Path input(int size) throws IOException {
        return GeneratedFile.ensure(layout.inputs(name(), VERSION, size).resolve("orders.csv"), new Book(size)::write);
    }

    @Override
    public List<Contender> contenders() {
        Contender full = new FeedmillConvert(
                FULL, new FeedmillLauncher(layout), layout.feed(name()).resolve("template.yaml"));
        return List.of(full, new Contender() {
            @Override
            public String name() {
                return TENTH;
            }

            @Override
            public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
                return full.prepare(input(lines / 10), folder);
            }

            @Override
            public Outcome outcome(Path folder) throws IOException {
                return full.outcome(folder);
            }
        });
    }

    @Override
    public List<String> baselines() {
        return List.of(TENTH);
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        return Map.of(FULL, new Book(lines).expected(), TENTH, new Book(lines / 10).expected());
    }
}

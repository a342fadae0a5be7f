package org.feedmill.bench.kafka;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.feedmill.bench.Contender;
import org.feedmill.bench.Entrant;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Invocation;
import org.feedmill.bench.JavaPeer;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.Race;
import org.feedmill.bench.Workload;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.target.FeedToTarget;
import org.feedmill.bench.target.KafkaTopic;
import org.feedmill.bench.target.Target;

/** The calls go to a Kafka topic, a JSON message each. */
public record KafkaWorkload(Layout layout, int rows) implements Workload {
    private static final int WARM_UP_ROWS = 200_000;

    private record CamelRoute(Layout layout, String name, Target topic) implements Contender {
        @Override
        public Invocation prepare(Path input, Path folder) throws IOException {
            String uri = Objects.requireNonNull(topic.open(folder).get("to"));
            return new JavaPeer(layout, name, "camel+kafka", "org.feedmill.bench.calls.peer.CamelKafkaPeer", uri)
                    .prepare(input, folder);
        }

        @Override
        public Outcome outcome(Path folder) throws IOException {
            return new Outcome(topic.drain(folder), JavaPeer.rejectedRows(folder));
        }
    }

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "CSV to Kafka with acks=all, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        return new CallsWorkload(layout, rows).input();
    }

    @Override
    public List<Contender> contenders() {
        return List.of(
                new FeedToTarget(
                        FeedmillFeed.NAME, new FeedmillLauncher(layout), layout.feed("calls"), new KafkaTopic()),
                new CamelRoute(layout, "camel-kafka", new KafkaTopic()));
    }

    /** Or else the first contender would pay for the broker's cold code and its first transaction. */
    @Override
    public List<String> prove(List<Contender> chosen) throws IOException, InterruptedException {
        int warmUpRows = Math.min(rows, WARM_UP_ROWS);
        Path input = new CallsWorkload(layout, warmUpRows).input();
        System.err.println("warming up the broker");
        new Race(layout.data())
                .run(
                        chosen.stream()
                                .map(contender -> new Entrant(contender, input, null))
                                .toList(),
                        1);
        return List.of(String.format(
                Locale.ROOT,
                "The broker shares the machine. Before any timing, each contender sent it %,d rows.",
                warmUpRows));
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        return forAll(CallsTable.of(rows).expected());
    }
}

package org.feedmill.console;

import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.feedmill.Report;
import org.feedmill.config.Setting;
import org.feedmill.ledger.History;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Verdict;

/** Answers for many imports: a page of them, and their sums over time. */
record ImportList(Supplier<Ledger> ledger) {
    private static final int PAGE = 50;

    /** A chart has so many periods of this length. */
    private record Span(Duration period, int count) {}

    private static final Map<String, Span> SPANS = Map.of(
            "hour", new Span(Duration.ofMinutes(1), 60),
            "day", new Span(Duration.ofMinutes(30), 48),
            "week", new Span(Duration.ofHours(3), 56),
            "month", new Span(Duration.ofHours(12), 60));

    void page(RoutingContext request) {
        History history = new History(ledger.get());
        History.Filter filter = new History.Filter(
                Answers.parameter(request, "feed"),
                Answers.parameter(request, "status"),
                Answers.parameter(request, "name"));
        String before = Answers.parameter(request, "before");
        List<Import> rows =
                history.page(filter, before.isEmpty() ? null : ledger.get().require(before), PAGE + 1);
        Answers.json(
                request,
                new JsonObject()
                        .put(
                                "imports",
                                rows.stream()
                                        .limit(PAGE)
                                        .map(row -> summary(row, history.summed(row.id())))
                                        .toList())
                        .put("hasMore", rows.size() > PAGE));
    }

    static JsonObject summary(Import row, List<Verdict> verdicts) {
        ToLongFunction<ToLongFunction<Report.Rows>> sum =
                count -> verdicts.stream().map(Verdict::rows).mapToLong(count).sum();
        return new JsonObject()
                .put("id", row.id())
                .put("feed", row.feed())
                .put("file", row.file())
                .put("received", row.received().toEpochMilli())
                .put("status", Statuses.of(row, verdicts))
                .put("accepted", sum.applyAsLong(Report.Rows::accepted))
                .put("rejected", sum.applyAsLong(Report.Rows::rejected))
                .put("skipped", sum.applyAsLong(Report.Rows::skipped))
                .put(
                        "cause",
                        Stream.concat(Stream.of(row.cause()), verdicts.stream().map(Verdict::cause))
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(null));
    }

    void chart(RoutingContext request) {
        Span span =
                Setting.of("chart", "span", Answers.parameter(request, "span")).choice(SPANS);
        long length = span.period.toMillis();
        Instant from = Instant.ofEpochMilli((System.currentTimeMillis() / length - span.count + 1) * length);
        List<JsonObject> sums = new History(ledger.get())
                .sums(Answers.parameter(request, "feed"), from, span.period).stream()
                        .map(sum -> new JsonObject()
                                .put("start", sum.start().toEpochMilli())
                                .put("status", sum.status().label())
                                .put("files", sum.files())
                                .put("accepted", sum.accepted())
                                .put("rejected", sum.rejected()))
                        .toList();
        Answers.json(
                request,
                new JsonObject()
                        .put("from", from.toEpochMilli())
                        .put("period", length)
                        .put("count", span.count)
                        .put("sums", sums));
    }
}

package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.feedmill.DatasetRow;
import org.feedmill.Datasets;
import org.feedmill.ImportError;
import org.feedmill.RawRow;
import org.feedmill.RawRows;
import org.feedmill.Report;

/** A user's Camel context, whose routes are stages with processors between them. */
final class StageRoutes implements AutoCloseable {
    /** What the end of a route has seen. */
    record Seen(List<DatasetRow> rows, List<ImportError> errors, Report report, String rejects) {
        List<Object> column(String field) {
            return rows.stream().map(row -> row.values().get(field)).toList();
        }

        long skipped(String reason) {
            return report.skipped().stream()
                    .filter(skipped -> skipped.reason().equals(reason))
                    .mapToLong(Report.Skipped::count)
                    .sum();
        }
    }

    final CamelContext camel = new DefaultCamelContext();
    private final Path template;
    private int routes;

    StageRoutes(Path template) {
        this.template = template;
        camel.start();
    }

    static StageRoutes of(Path folder, String template) throws IOException {
        return new StageRoutes(Files.writeString(folder.resolve("template.yaml"), template));
    }

    String uri(String stage) {
        return "feedmill:" + stage + "?template=" + template;
    }

    static Processor raw(Function<Stream<RawRow>, Object> change) {
        return exchange ->
                exchange.getMessage().setBody(change.apply(exchange.getMessage().getBody(RawRows.class).stream()));
    }

    static Processor typed(Function<Stream<DatasetRow>, Object> change) {
        return exchange ->
                exchange.getMessage().setBody(change.apply(exchange.getMessage().getBody(Datasets.class).stream()));
    }

    /** Adds a route, and gives where it starts. */
    String add(Consumer<RouteDefinition> steps) throws Exception {
        String start = "direct:" + routes++;
        RouteBuilder.addRoutes(camel, builder -> steps.accept(builder.from(start)));
        return start;
    }

    Exchange send(String start, String fileName, Object body) {
        return camel.createFluentProducerTemplate()
                .to(start)
                .withHeader("FeedmillFileName", fileName)
                .withBody(body)
                .send();
    }

    Seen run(Object body, Object... steps) throws Exception {
        return runNamed("input.csv", body, steps);
    }

    /** Each step is a stage's name or a processor. It throws what fails the exchange. */
    Seen runNamed(String fileName, Object body, Object... steps) throws Exception {
        List<Seen> seen = new ArrayList<>();
        String start = add(route -> {
            for (Object step : steps) {
                if (step instanceof Processor processor) {
                    route.process(processor);
                } else {
                    route.to(uri((String) step));
                }
            }
            route.process(exchange -> seen.add(see(exchange)));
        });
        Exception failure = send(start, fileName, body).getException();
        if (failure != null) {
            throw failure;
        }
        return seen.get(0);
    }

    static Seen see(Exchange exchange) throws IOException {
        List<ImportError> errors = new ArrayList<>();
        for (Object error : (Iterable<?>) exchange.getMessage().getHeader("FeedmillErrors")) {
            errors.add((ImportError) error);
        }
        Path rejects = exchange.getMessage().getHeader("FeedmillRejects", Path.class);
        return new Seen(
                exchange.getMessage().getHeader("FeedmillStatus").equals("refused")
                        ? List.of()
                        : exchange.getMessage().getBody(Datasets.class).stream().toList(),
                errors,
                exchange.getMessage().getHeader("FeedmillReport", Report.class),
                rejects == null ? "" : Files.readString(rejects, ISO_8859_1));
    }

    @Override
    public void close() {
        camel.stop();
    }
}

package org.feedmill.bench.calls.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.feedmill.bench.peer.HandParsedDates;

/**
 * Camel's usual route for a big CSV file, with an exchange for each row. Rows go to one open Jackson generator, since
 * a {@code file:} endpoint that appends would open the file again for each.
 */
public final class CamelSplitPeer extends RouteBuilder {
    private final Path input;
    private final CallWriter calls;
    private final CSVPrinter rejects;
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

    private CamelSplitPeer(Path input, CallWriter calls, CSVPrinter rejects) {
        this.input = input;
        this.calls = calls;
        this.rejects = rejects;
    }

    public static void main(String[] args) throws Exception {
        try (CallWriter calls = new CallWriter(Path.of(args[1]));
                CSVPrinter rejects = CSVFormat.DEFAULT.print(Path.of(args[2]), UTF_8)) {
            CamelContext camel = new DefaultCamelContext();
            CamelSplitPeer route = new CamelSplitPeer(Path.of(args[0]), calls, rejects);
            camel.setStreamCaching(false);
            camel.addRoutes(route);
            camel.start();
            try {
                route.finished.join();
            } finally {
                camel.stop();
            }
        }
    }

    @Override
    public void configure() {
        CsvDataFormat csv = new CsvDataFormat(CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .setSkipHeaderRecord(true)
                .get());
        csv.setLazyLoad(true);

        onException(Exception.class)
                .process(exchange -> finished.completeExceptionally(
                        exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class)));

        fromF("file:%s?fileName=%s&charset=UTF-8&noop=true&initialDelay=0", input.getParent(), input.getFileName())
                .unmarshal(csv)
                .split(body())
                .streaming()
                .stopOnException()
                .process(this::convertRow)
                .end()
                .process(exchange -> finished.complete(true));
    }

    private void convertRow(Exchange exchange) throws IOException, InvalidPayloadException {
        @SuppressWarnings("unchecked") // The CSV data format gives each row as a list of strings.
        List<String> cells = (List<String>) exchange.getIn().getMandatoryBody();
        Call call = Call.parse(cells, HandParsedDates::toIsoDatetime);
        if (call == null) {
            rejects.printRecord(cells);
        } else {
            calls.write(call);
        }
    }
}

package org.feedmill.bench.calls.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.feedmill.bench.peer.HandParsedDates;
import org.jspecify.annotations.Nullable;

/** What the Camel routes over CSV files share: no stream caching, lazy rows, and dates parsed by hand. */
abstract class CamelPeer extends RouteBuilder {
    private final CSVPrinter rejects;
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();

    CamelPeer(Path rejects) throws IOException {
        this.rejects = CSVFormat.DEFAULT.print(rejects, UTF_8);
    }

    /** The route must call {@link #finish} when its input is done. */
    abstract void addRoute();

    @Override
    public final void configure() {
        onException(Exception.class)
                .process(exchange -> finished.completeExceptionally(
                        exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class)));
        addRoute();
    }

    final void run() throws Exception {
        CamelContext camel = new DefaultCamelContext();
        camel.setStreamCaching(false);
        camel.addRoutes(this);
        camel.start();
        try (rejects) {
            finished.join();
        } finally {
            camel.stop();
        }
    }

    final void finish() {
        finished.complete(true);
    }

    /** Sets a bad row aside, and then returns null. */
    final @Nullable Call parseOrReject(Object row) throws IOException {
        @SuppressWarnings("unchecked") // The CSV data format gives each row as a list of strings.
        List<String> cells = (List<String>) row;
        Call call = Call.parse(cells, HandParsedDates::toIsoDatetime);
        if (call == null) {
            rejects.printRecord(cells);
        }
        return call;
    }

    static String oneFile(Path input) {
        return "file:%s?fileName=%s&charset=UTF-8&noop=true&initialDelay=0"
                .formatted(input.getParent(), input.getFileName());
    }

    /** Gives an iterator over the rows below the header. */
    static CsvDataFormat lazyCsv() {
        CsvDataFormat csv = new CsvDataFormat(CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .setSkipHeaderRecord(true)
                .get());
        csv.setLazyLoad(true);
        return csv;
    }
}

package org.feedmill.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.CamelExecutionException;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code feedmill:import} in a user's own context. */
class ImportEndpointTest {
    private final CamelContext camel = new DefaultCamelContext();
    private final List<Message> received = new CopyOnWriteArrayList<>();
    private final AtomicInteger failAt = new AtomicInteger(-1);

    @TempDir
    Path folder;

    private Site site;
    private ProducerTemplate sender;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        camel.getComponent("feedmill", FeedmillComponent.class)
                .setData(site.path("data").toString());
    }

    @AfterEach
    void tearDown() {
        camel.stop();
    }

    private void start(String from, String template, String options) throws Exception {
        String uri = "feedmill:import?template=" + site.write("t.yaml", template) + "&"
                + options.replace("~", folder.toString());
        RouteBuilder.addRoutes(camel, routes -> {
            routes.from(from.replace("~", folder.toString())).to(uri);
            routes.from("direct:batches").process(exchange -> {
                if (failAt.compareAndSet(received.size(), -1)) {
                    throw new IllegalStateException("not now");
                }
                received.add(exchange.getMessage());
            });
        });
        camel.start();
        sender = camel.createProducerTemplate();
    }

    private Message send(Object body) {
        Exchange exchange = sender.send("direct:in", it -> {
            it.getMessage().setBody(body);
            it.getMessage().setHeader(Exchange.FILE_NAME, "a.csv");
        });
        assertThat(exchange.getException()).isNull();
        return exchange.getMessage();
    }

    @Test
    void anyBodyIsImportedAndTheExchangeTellsTheVerdict() throws Exception {
        start(
                "direct:in",
                "tokenizer: {encoding: windows-1250}\nparser: {columns: [{name: n, maxLength: 1}]}",
                "datasets=file:~/a&datasets=file:~/b&errors=file:~/errors");

        Message text = send("n\nż\ntoo long");
        send(new byte[] {'n', '\n', (byte) 0xBF});
        send(new ByteArrayInputStream(new byte[] {'n', '\n', (byte) 0xBF}));

        assertThat(text.getHeader("FeedmillStatus")).isEqualTo("partial");
        assertThat(text.getHeader("FeedmillReport", Report.class).importId())
                .isEqualTo(text.getHeader("FeedmillImportId"));
        assertThat(site.contents("a"))
                .isEqualTo(site.contents("b"))
                .isEqualTo(Collections.nCopies(3, "{\"n\":\"ż\"}\n"));
        assertThat(site.names("errors")).hasSize(2);
        assertThat(site.command("status").out().lines()).hasSize(4);
    }

    @Test
    void aFileThatIsDroppedTwiceIsSentOnce() throws Exception {
        start("file:~/in?delay=20&initialDelay=0", Site.NUMBERS, "datasets=file:~/out&reports=file:~/reports");

        for (int drop = 1; drop <= 2; drop++) {
            int reports = drop;
            site.drop("a.csv", "n\n1");
            Site.eventually()
                    .until(() -> Files.notExists(site.path("in/a.csv"))
                            && site.names("reports").size() == reports);
        }

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void anExceptionMeansThatNothingWasOrWillBeSent() throws Exception {
        site.write("out", "in the way");
        start("direct:in", Site.NUMBERS, "datasets=file:~/out&duplicates=skip");

        assertThatThrownBy(() -> sender.sendBody("direct:in", "n\n1"))
                .isInstanceOf(CamelExecutionException.class)
                .cause()
                .isInstanceOfSatisfying(
                        FeedmillException.class,
                        fault -> assertThat(fault.kind()).isEqualTo(FeedmillException.Kind.TARGET))
                .hasMessageContaining("nothing of it was sent");
        Files.delete(site.path("out"));

        assertThat(send("n\n1").getHeader("FeedmillStatus")).isEqualTo("delivered");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void anotherEndpointGetsBatchesAndARetryGoesOnWhereItFailed() throws Exception {
        start("direct:in", Site.NUMBERS + "\noutput: {format: csv}", "datasets.rows=direct:batches");
        failAt.set(1);

        Message sent =
                send(IntStream.rangeClosed(1, 2001).mapToObj(n -> "\n" + n).collect(Collectors.joining("", "n", "")));

        assertThat(sent.getHeader("FeedmillStatus")).isEqualTo("waiting");
        Site.eventually().until(() -> site.command("status").out().contains("delivered"));
        String id = sent.getHeader("FeedmillImportId", String.class);
        assertThat(received)
                .extracting(batch -> batch.getHeader("FeedmillRecordId"))
                .containsExactly(id + ":rows:1", id + ":rows:1001", id + ":rows:2001");
        assertThat(received.get(1).getBody(String.class))
                .startsWith("n\n1001\n")
                .hasLineCount(1001);
        assertThat(received.get(2).getBody()).isEqualTo("n\n2001\n");
    }

    @Test
    void aWrongOptionStopsTheStart() {
        assertThatThrownBy(() -> start("direct:in", Site.NUMBERS, "datasets.row=file:~/out"))
                .rootCause()
                .hasMessageContaining("Did you mean 'rows'?");
    }

    @Test
    void aFeedTakesAnyConsumerAndYamlRoutesRunBesideIt() throws Exception {
        site.feed(
                "numbers",
                "{from: 'seda:files', to: 'direct:out', errors: 'direct:out'}",
                Site.NUMBERS + "\noutput: {format: json}");
        site.write("routes/own.camel.yaml", """
                - from: {uri: 'file:~/in?initialDelay=0', steps: [{convertBodyTo: 'byte[]'}, {to: 'seda:files'}]}
                - from: {uri: 'direct:out', steps: [{to: 'file:~/out'}]}
                """);
        site.drop("a.csv", "n\n1\n2\nx");

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.contents("out")).hasSize(3).contains("[\n{\"n\":1},\n{\"n\":2}\n]\n", "n\nx");
    }
}

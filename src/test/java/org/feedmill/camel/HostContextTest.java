package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.ConnectException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Producer;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.support.ProcessorEndpoint;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The endpoints under what an application's own context does to them: restarts, redeliveries and other components. */
class HostContextTest {
    private final CamelContext camel = new DefaultCamelContext();
    private final List<String> received = new CopyOnWriteArrayList<>();

    private Site site;
    private String template;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        site = new Site(folder);
        template = "?template=" + site.write("t.yaml", Site.NUMBERS);
        camel.getComponent("feedmill", FeedmillComponent.class)
                .setData(site.path("data").toString());
    }

    @AfterEach
    void tearDown() {
        camel.stop();
    }

    private String importTo(String target) {
        return "feedmill:import" + template + "&name=own&datasets=" + target;
    }

    private String folder(String name) {
        return "file:" + site.path(name);
    }

    private void start(LambdaRouteBuilder routes) throws Exception {
        RouteBuilder.addRoutes(camel, routes);
        camel.start();
    }

    private Exchange send(Object body) {
        return camel.createProducerTemplate()
                .send("direct:in", exchange -> exchange.getMessage().setBody(body));
    }

    private static String statusOf(Exchange exchange) {
        assertThat(exchange.getException()).isNull();
        return exchange.getMessage().getHeader("FeedmillStatus", String.class);
    }

    private void receive(Exchange exchange) {
        received.add(exchange.getMessage().getBody(String.class));
    }

    @Test
    void aRouteCanBeRestartedAndReplaced() throws Exception {
        LambdaRouteBuilder own =
                routes -> routes.from("direct:in").routeId("own").to(importTo("seda:rows"));
        LambdaRouteBuilder reader =
                routes -> routes.from("seda:rows").routeId("reader").process(this::receive);
        RouteBuilder.addRoutes(camel, reader);
        start(own);
        assertThat(statusOf(send("n\n1"))).isEqualTo("delivered");

        camel.getRouteController().stopRoute("own");
        camel.getRouteController().startRoute("own");
        assertThat(statusOf(send("n\n2"))).isEqualTo("delivered");

        camel.suspend();
        camel.resume();
        assertThat(statusOf(send("n\n3"))).isEqualTo("delivered");

        remove("own");
        RouteBuilder.addRoutes(camel, own);
        assertThat(statusOf(send("n\n4"))).isEqualTo("delivered");
        Site.eventually().until(() -> received.size() == 4);

        remove("reader");
        RouteBuilder.addRoutes(camel, reader);
        assertThat(statusOf(send("n\n5"))).isEqualTo("delivered");

        Site.eventually().until(() -> received.size() == 5);
        assertThat(String.join("", received)).isEqualTo("{\"n\":1}\n{\"n\":2}\n{\"n\":3}\n{\"n\":4}\n{\"n\":5}\n");
    }

    private void remove(String route) throws Exception {
        camel.getRouteController().stopRoute(route);
        assertThat(camel.removeRoute(route)).isTrue();
    }

    @Test
    void aRouteThatIsRemovedLeavesTheEndpointToAnotherThatUsesIt() throws Exception {
        start(routes -> {
            routes.from("direct:other").routeId("other").to(importTo(folder("out")));
            routes.from("direct:in").to(importTo(folder("out")));
        });

        remove("other");

        assertThat(statusOf(send("n\n1"))).isEqualTo("delivered");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&preMove=taken", "&readLock=rename", "&charset=UTF-16"})
    void aConsumersFileIsReadWhereItNowIs(String options) throws Exception {
        camel.setStreamCaching(false);
        site.drop("a.csv", "n\n1");
        start(routes -> routes.from(folder("in") + "?initialDelay=0" + options)
                .to(importTo(folder("out")))
                .to("feedmill:parse" + template)
                .process(exchange -> received.add(statusOf(exchange))));

        Site.eventually().until(() -> !received.isEmpty());

        assertThat(received).containsExactly("delivered");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&streamDownload=true&stepwise=false", "&localWorkDirectory=~"})
    void aFileOfCamelsSftpConsumerThatComesTwiceIsSentOnce(String options) throws Exception {
        site.write("server/in/a.csv", "n\n1");
        site.write("server/in/b.csv", "n\n1");
        try (SftpServer server = SftpServer.start(site.path("server"))) {
            String from = server.uri("in") + "&initialDelay=0&delete=true"
                    + options.replace("~", site.path("work").toString());
            start(routes -> routes.from(from)
                    .to(importTo(folder("out")))
                    .process(exchange -> received.add(statusOf(exchange))));

            Site.eventually()
                    .until(() -> received.size() == 2 && site.names("server/in").isEmpty());
            camel.stop();
        }

        assertThat(received).containsExactly("delivered", "duplicate");
    }

    @Test
    void aBodyThatCamelCanGiveAsBytesOrTextIsAFile() throws Exception {
        start(routes -> routes.from("direct:in").to(importTo(folder("out"))));

        assertThat(statusOf(send(ByteBuffer.wrap("n\n1".getBytes(UTF_8))))).isEqualTo("delivered");
        assertThat(statusOf(send(new StringReader("n\n2")))).isEqualTo("delivered");

        assertThat(site.contents("out")).containsExactlyInAnyOrder("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(send(Map.of("n", 1)).getException()).hasMessageContaining("Expected a file");
    }

    private Exchange redeliverAStream() throws Exception {
        site.write("out", "in the way");
        start(routes -> {
            routes.errorHandler(routes.defaultErrorHandler()
                    .maximumRedeliveries(1)
                    .redeliveryDelay(0)
                    .onRedelivery(_ -> Files.delete(site.path("out"))));
            routes.from("direct:in").to(importTo(folder("out")));
        });
        return send(new ByteArrayInputStream("n\n1".getBytes(UTF_8)));
    }

    @Test
    void aCachedStreamIsRedeliveredWhole() throws Exception {
        assertThat(statusOf(redeliverAStream())).isEqualTo("delivered");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aStreamThatHasBeenReadIsNotTakenForAnEmptyFile() throws Exception {
        camel.setStreamCaching(false);

        assertThat(redeliverAStream().getException()).hasMessageContaining("stream cache");
    }

    @Test
    void aFileThatAnEndpointReadsLaterIsStillOpen() throws Exception {
        start(routes -> {
            routes.from("direct:in").to(importTo(folder("out")) + "&errors=seda:errors");
            routes.from("seda:errors").routeId("reader").autoStartup(false).process(this::receive);
        });

        assertThat(statusOf(send("n\n1\nx"))).isEqualTo("partial");
        camel.getRouteController().startRoute("reader");

        Site.eventually().until(() -> received.size() == 2);
        assertThat(received).last().isEqualTo("n\nx");
    }

    @Test
    void aBatchThatItsRouteRollsBackIsSentAgain() throws Exception {
        AtomicInteger tries = new AtomicInteger();
        start(routes -> {
            routes.from("direct:in").to(importTo("direct:rows"));
            routes.from("direct:rows")
                    .choice()
                    .when(_ -> tries.incrementAndGet() == 1)
                    .markRollbackOnly()
                    .otherwise()
                    .process(this::receive);
        });

        assertThat(statusOf(send("n\n1"))).isEqualTo("waiting");

        Site.eventually().until(() -> !received.isEmpty());
        assertThat(received).containsExactly("{\"n\":1}\n");
    }

    @Test
    void anEndpointWhoseProducerCannotConnectIsDown() throws Exception {
        camel.addComponent("broker", new DefaultComponent() {
            @Override
            protected Endpoint createEndpoint(String uri, String path, Map<String, Object> options) {
                return new ProcessorEndpoint(uri, this, _ -> {}) {
                    @Override
                    public Producer createProducer() throws ConnectException {
                        throw new ConnectException("Connection refused");
                    }
                };
            }
        });
        start(routes -> routes.from("direct:in").to(importTo("broker:rows")));

        send("n\n1");

        assertThat(site.command("status").out()).contains("broker:rows is down: Connection refused");
    }
}

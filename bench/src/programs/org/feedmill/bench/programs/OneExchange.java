package org.feedmill.bench.programs;

import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** Starts Camel with one route, sends it a file, and stops. */
final class OneExchange {
    static final String START = "direct:calls";

    private OneExchange() {}

    static void send(Path input, LambdaRouteBuilder route) throws Exception {
        try (CamelContext camel = new DefaultCamelContext()) {
            camel.setStreamCaching(false);
            RouteBuilder.addRoutes(camel, route);
            camel.start();
            try (ProducerTemplate producer = camel.createProducerTemplate()) {
                producer.sendBody(START, input);
            }
        }
    }
}

package com.example;

import java.math.BigDecimal;
import java.nio.file.Path;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.feedmill.Datasets;
import org.feedmill.ImportProcess;
import org.feedmill.Template;

/** Imports one file twice: in plain Java, and through a Camel route. */
final class Payments {
    private static final Path FILE = Path.of("payments.csv");

    private Payments() {}

    static void main() throws Exception {
        readInJava();
        deliverThroughCamel();
    }

    private static void readInJava() {
        Template template = Template.load(Path.of("payments.yaml"));
        try (ImportProcess process = new ImportProcess().template(template).file(FILE)) {
            Datasets result = process.convert();
            BigDecimal total = result.stream()
                    .map(row -> row.get("amount", BigDecimal.class))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            IO.println("ImportProcess: " + result.report().status().label() + ", total " + total);
        }
    }

    private static void deliverThroughCamel() throws Exception {
        try (CamelContext camel = new DefaultCamelContext()) {
            RouteBuilder.addRoutes(
                    camel,
                    routes -> routes.from("direct:payments")
                            .to("feedmill:import?name=payments&template=payments.yaml&datasets=file:data/out"));
            camel.start();
            Exchange done = camel.createFluentProducerTemplate()
                    .to("direct:payments")
                    .withBody(FILE)
                    .send();
            if (done.getException() != null) {
                throw done.getException();
            }
            IO.println("feedmill:import: " + done.getMessage().getHeader("FeedmillStatus"));
        }
    }
}

package org.feedmill.bench.programs;

import java.nio.file.Path;
import org.feedmill.Datasets;

/** A Camel route through all three stage endpoints, whose last step reads every row. */
public final class StagesRoute {
    private StagesRoute() {}

    public static void main(String[] args) throws Exception {
        String template = "?template=" + args[0];
        OneExchange.send(
                Path.of(args[1]),
                route -> route.from(OneExchange.START)
                        .to("feedmill:tokenize" + template)
                        .to("feedmill:parse" + template)
                        .to("feedmill:convert" + template)
                        .process(exchange ->
                                ProcessRows.readAll(exchange.getMessage().getMandatoryBody(Datasets.class))));
    }
}

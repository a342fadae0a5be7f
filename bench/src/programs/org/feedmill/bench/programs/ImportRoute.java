package org.feedmill.bench.programs;

import java.nio.file.Path;

/** A Camel route with {@code feedmill:import}, to the same folders as the feed. */
public final class ImportRoute {
    private static final String TARGETS = "&datasets=file:out&errors=file:errors&reports=file:reports";

    private ImportRoute() {}

    public static void main(String[] args) throws Exception {
        OneExchange.send(
                Path.of(args[1]),
                route -> route.from(OneExchange.START).to("feedmill:import?template=" + args[0] + TARGETS));
    }
}

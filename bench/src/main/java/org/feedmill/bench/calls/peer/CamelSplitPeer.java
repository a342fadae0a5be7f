package org.feedmill.bench.calls.peer;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;

/**
 * Camel's usual route for a big CSV file, with an exchange for each row. Rows go to one open Jackson generator, since
 * a {@code file:} endpoint that appends would open the file again for each.
 */
public final class CamelSplitPeer extends CamelPeer {
    private final Path input;
    private final CallWriter calls;

    private CamelSplitPeer(Path input, CallWriter calls, Path rejects) throws IOException {
        super(rejects);
        this.input = input;
        this.calls = calls;
    }

    public static void main(String[] args) throws Exception {
        try (CallWriter calls = new CallWriter(Path.of(args[1]))) {
            new CamelSplitPeer(Path.of(args[0]), calls, Path.of(args[2])).run();
        }
    }

    @Override
    void addRoute() {
        from(oneFile(input))
                .unmarshal(lazyCsv())
                .split(body())
                .streaming()
                .stopOnException()
                .process(this::convertRow)
                .end()
                .process(exchange -> finish());
    }

    private void convertRow(Exchange exchange) throws IOException, InvalidPayloadException {
        Call call = parseOrReject(exchange.getIn().getMandatoryBody());
        if (call != null) {
            calls.write(call);
        }
    }
}

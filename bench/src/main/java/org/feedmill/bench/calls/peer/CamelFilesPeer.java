package org.feedmill.bench.calls.peer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;

/**
 * A plain Camel route over a folder of small files, with no ledger, lock or fsync. It has an exchange for each file
 * and none for a row, and writes each result straight under its final name.
 */
public final class CamelFilesPeer extends CamelPeer {
    private final Path inbox;
    private final Path out;

    private CamelFilesPeer(Path inbox, Path out, Path rejects) throws IOException {
        super(rejects);
        this.inbox = inbox;
        this.out = Files.createDirectories(out);
    }

    public static void main(String[] args) throws Exception {
        new CamelFilesPeer(Path.of(args[0]), Path.of(args[1]), Path.of(args[2])).run();
    }

    @Override
    void addRoute() {
        // A greedy consumer polls again at once, and the empty message of that poll comes after the last move.
        fromF("file:%s?charset=UTF-8&move=.done&initialDelay=0&greedy=true&sendEmptyMessageWhenIdle=true", inbox)
                .choice()
                .when(exchange -> exchange.getIn().getBody() == null)
                .process(exchange -> finish())
                .otherwise()
                .unmarshal(lazyCsv())
                .process(this::convertFile);
    }

    private void convertFile(Exchange exchange) throws IOException, InvalidPayloadException {
        String name = exchange.getIn().getHeader(Exchange.FILE_NAME, String.class);
        Iterator<?> rows = (Iterator<?>) exchange.getIn().getMandatoryBody();
        try (CallWriter calls = new CallWriter(out.resolve(name + ".ndjson"))) {
            while (rows.hasNext()) {
                Call call = parseOrReject(rows.next());
                if (call != null) {
                    calls.write(call);
                }
            }
        }
    }
}

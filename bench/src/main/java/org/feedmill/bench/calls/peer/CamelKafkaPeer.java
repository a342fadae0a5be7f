package org.feedmill.bench.calls.peer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.core.util.ByteArrayBuilder;

/**
 * Camel's split route from a CSV file to a topic, whose URI is the second argument. It splits into groups of rows,
 * since the endpoint waits for the broker after each exchange, but sends a list's items as messages without waiting.
 */
public final class CamelKafkaPeer extends CamelPeer {
    private static final int ROWS_PER_EXCHANGE = 50_000;

    /** The acknowledgements and the batch size are those of a feed. */
    private static final String OPTIONS = "&requestRequiredAcks=all&producerBatchSize=262144&recordMetadata=false"
            + "&valueSerializer=org.apache.kafka.common.serialization.ByteArraySerializer";

    private final Path input;
    private final String topic;
    private final ByteArrayBuilder message = new ByteArrayBuilder();
    private final JsonGenerator json = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .build()
            .createGenerator(ObjectWriteContext.empty(), message);

    private CamelKafkaPeer(Path input, String topic, Path rejects) throws IOException {
        super(rejects);
        this.input = input;
        this.topic = topic;
    }

    public static void main(String[] args) throws Exception {
        new CamelKafkaPeer(Path.of(args[0]), args[1], Path.of(args[2])).run();
    }

    @Override
    void addRoute() {
        from(oneFile(input))
                .unmarshal(lazyCsv())
                .process(this::groupRows)
                .split(body())
                .streaming()
                .stopOnException()
                .to(topic + OPTIONS)
                .end()
                .process(exchange -> finish());
    }

    private void groupRows(Exchange exchange) throws InvalidPayloadException {
        Iterator<?> rows = (Iterator<?>) exchange.getIn().getMandatoryBody();
        Stream<List<byte[]>> groups = Stream.generate(() -> nextGroup(rows)).takeWhile(group -> !group.isEmpty());
        exchange.getIn().setBody(groups.iterator());
    }

    private List<byte[]> nextGroup(Iterator<?> rows) {
        List<byte[]> messages = new ArrayList<>();
        try {
            while (messages.size() < ROWS_PER_EXCHANGE && rows.hasNext()) {
                Call call = parseOrReject(rows.next());
                if (call != null) {
                    messages.add(toJson(call));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return messages;
    }

    private byte[] toJson(Call call) throws IOException {
        message.reset();
        json.writeStartObject();
        CallWriter.writeFieldsOf(call, json);
        json.writeEndObject();
        json.flush();
        return message.toByteArray();
    }
}

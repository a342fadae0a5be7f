package org.feedmill.camel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.FailedToCreateProducerException;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.HttpResponseAware;
import org.apache.camel.support.SynchronizationAdapter;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.sink.Address;
import org.feedmill.sink.Headers;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Shipment;
import org.feedmill.sink.Sink;
import org.feedmill.sink.UnclearException;
import org.feedmill.store.DownException;

/** Any other Camel endpoint. It gets batches of records, each a whole document in a fresh exchange, at least once. */
final class EndpointSink implements Sink {
    private static final int MOST_RECORDS = 1000;
    private static final int MOST_BYTES = 1 << 20;

    /** The HTTP statuses that say nothing of the data. */
    private static final Set<Integer> DOWN_STATUSES = Set.of(401, 403, 408, 429, 502, 503, 504);

    private final String name;
    private final Endpoint endpoint;
    private final ProducerTemplate producer;

    /** The last shipment that failed halfway, and its batches that went through, which a retry need not repeat. */
    private String unfinished = "";

    private final Set<String> sent = new HashSet<>();

    EndpointSink(String name, Endpoint endpoint) {
        this.name = name;
        this.endpoint = endpoint;
        this.producer = endpoint.getCamelContext().createProducerTemplate();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Form form() {
        return Form.MESSAGES;
    }

    @Override
    public boolean takesFiles() {
        return true;
    }

    @Override
    public boolean isTransactional() {
        return false;
    }

    @Override
    public void open() {}

    @Override
    public Prepared prepare(Shipment shipment) {
        return new Prepared() {
            @Override
            public String token(Shipment sole) {
                return "";
            }

            @Override
            public void commit() throws IOException {
                if (!unfinished.equals(shipment.importId() + shipment.key())) {
                    unfinished = shipment.importId() + shipment.key();
                    sent.clear();
                }
                for (Shipment.Item item : shipment.items()) {
                    new Batches(item.parcel()).sendAll();
                }
                unfinished = "";
            }
        };
    }

    /** Nothing tells, so it is sent again. */
    @Override
    public boolean resolve(String ticket, String token) {
        return false;
    }

    @Override
    public String describe(Address address, Parcel parcel) {
        return parcel.name() + " in " + name;
    }

    @Override
    public void close() throws IOException {
        producer.close();
    }

    private void send(Exchange exchange) throws IOException {
        try {
            producer.send(endpoint, exchange);
        } catch (FailedToCreateProducerException e) {
            // Many producers connect as they start. Camel then throws, and never completes the exchange.
            IOUtils.closeQuietly(exchange.getIn().getBody() instanceof InputStream document ? document : null);
            throw explain(e);
        }
        if (exchange.getException() != null) {
            throw explain(exchange.getException());
        }
        if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            throw new UnclearException(name + " has rolled the batch back", null);
        }
    }

    private IOException explain(Exception fault) {
        boolean isDown = ExceptionUtils.getThrowableList(fault).stream()
                .anyMatch(cause -> cause instanceof IOException
                        || (cause instanceof HttpResponseAware reply
                                && DOWN_STATUSES.contains(reply.getHttpResponseCode())));
        return isDown
                ? DownException.of(name, fault)
                : new UnclearException(name + " has failed: " + DownException.reason(fault), fault);
    }

    private final class Batches {
        private final Parcel parcel;
        private final List<String> records = new ArrayList<>();
        private long before;
        private int bytes;

        Batches(Parcel parcel) {
            this.parcel = parcel;
        }

        void sendAll() throws IOException {
            if (!parcel.hasRecords()) {
                send(this::putDocument, parcel.documentName());
                return;
            }
            parcel.forEachMessage((key, value) -> {
                records.add(new String(value, UTF_8));
                bytes += value.length;
                if (records.size() == MOST_RECORDS || bytes >= MOST_BYTES) {
                    flush();
                }
            });
            flush();
        }

        private void flush() throws IOException {
            if (!records.isEmpty()) {
                send(exchange -> exchange.getIn().setBody(parcel.join(records)), parcel.batchName(before + 1));
            }
            before += records.size();
            records.clear();
            bytes = 0;
        }

        /** An endpoint such as {@code seda:} reads it after the send, and takes over its closing. */
        private void putDocument(Exchange exchange) throws IOException {
            InputStream document = Files.newInputStream(parcel.document());
            exchange.getIn().setBody(document);
            exchange.getExchangeExtension().addOnCompletion(new SynchronizationAdapter() {
                @Override
                public void onDone(Exchange done) {
                    IOUtils.closeQuietly(document);
                }
            });
        }

        private void send(IOConsumer<Exchange> body, String fileName) throws IOException {
            String id = parcel.recordId(before + 1);
            if (sent.contains(id)) {
                return;
            }
            Exchange exchange = endpoint.createExchange();
            body.accept(exchange);
            parcel.headers().forEach(exchange.getIn()::setHeader);
            exchange.getIn().setHeader(Headers.RECORD_ID, id);
            // Endpoints that store files would otherwise give each batch the same name, or a new one on each try.
            exchange.getIn().setHeader(Exchange.FILE_NAME, fileName.replaceAll("[${}]", "_"));
            EndpointSink.this.send(exchange);
            sent.add(id);
        }
    }
}

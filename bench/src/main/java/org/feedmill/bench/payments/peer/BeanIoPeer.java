package org.feedmill.bench.payments.peer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.beanio.BeanReader;
import org.beanio.StreamFactory;
import org.beanio.types.TypeHandler;
import org.feedmill.bench.peer.HandParsedDates;

/** BeanIO, with the records and their order declared in {@code payments.xml}, and Jackson. */
public final class BeanIoPeer {
    private BeanIoPeer() {}

    public static void main(String[] args) throws IOException {
        StreamFactory factory = StreamFactory.newInstance();
        factory.loadResource("org/feedmill/bench/payments/peer/payments.xml");
        try (BeanReader records = factory.createReader("payments", Files.newBufferedReader(Path.of(args[0])));
                PaymentWriter payments = new PaymentWriter(Path.of(args[1]))) {
            ControlTotals file = new ControlTotals();
            ControlTotals batch = new ControlTotals(0);
            for (Object bean = records.read(); bean != null; bean = records.read()) {
                switch (records.getRecordName()) {
                    case "payment" -> {
                        batch.add((Payment) bean);
                        payments.write((Payment) bean);
                    }
                    case "batchHeader" -> batch = new ControlTotals(number((Map<?, ?>) bean));
                    case "batchTrailer" -> {
                        batch.check((Trailer) bean);
                        file.add(batch);
                    }
                    case "fileTrailer" -> file.check((Trailer) bean);
                    default -> {}
                }
            }
        }
    }

    private static long number(Map<?, ?> batchHeader) {
        return (Long) Objects.requireNonNull(batchHeader.get("number"));
    }

    /** Takes the place of BeanIO's own handlers, which go through a date format. */
    public static final class IsoDateHandler implements TypeHandler {
        @Override
        public Object parse(String text) {
            return HandParsedDates.toIsoDate(text);
        }

        @Override
        public String format(Object value) {
            throw new UnsupportedOperationException("The stream is only read");
        }

        @Override
        public Class<?> getType() {
            return String.class;
        }
    }
}

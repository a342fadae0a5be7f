package org.feedmill.camel;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.camel.component.file.FileComponent;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.TeeInputStream;
import org.feedmill.FeedmillException;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.Offer;
import org.feedmill.deliver.Receipt;
import org.feedmill.engine.ImportIds;
import org.feedmill.ledger.Instance;
import org.feedmill.sink.Headers;
import org.feedmill.tokenize.SavedText;
import org.feedmill.value.Hashes;
import org.jspecify.annotations.Nullable;

/** Hands the file in an exchange to a feed, and notes on the exchange what has become of it. */
final class ExchangeIntake {
    private static final List<String> KAFKA_PLACE = List.of("kafka.TOPIC", "kafka.PARTITION", "kafka.OFFSET");

    private final Feed feed;
    private final Instance instance;
    private final @Nullable Boolean allowsDuplicates;
    private final boolean takesBack;

    /**
     * @param allowsDuplicates null to allow them for messages and not for files
     * @param takesBack see {@link Feed#receive}
     */
    ExchangeIntake(Feed feed, Instance instance, @Nullable Boolean allowsDuplicates, boolean takesBack) {
        this.feed = feed;
        this.instance = instance;
        this.allowsDuplicates = allowsDuplicates;
        this.takesBack = takesBack;
    }

    void process(Exchange exchange) {
        Message message = exchange.getMessage();
        FileBody body = FileBody.of(exchange);
        boolean isFile = body.content() instanceof Path || isDownload(exchange);
        Path copy = instance.newScratch();
        try {
            String id = idOf(exchange, isFile, body.name(), save(body, copy));
            Receipt receipt = feed.receive(
                    new Offer(
                            id,
                            body.name(),
                            allowsDuplicates != null ? allowsDuplicates : !isFile,
                            file -> Files.move(copy, file)),
                    takesBack);
            message.setHeader(Headers.IMPORT_ID, receipt.importId());
            message.setHeader(Headers.FILE_NAME, body.name());
            message.setHeader(Headers.STATUS, receipt.status());
            message.removeHeader(Headers.REPORT);
            if (receipt.reports().size() == 1) {
                message.setHeader(Headers.REPORT, receipt.reports().getFirst());
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot take " + body.name() + " in", e);
        } finally {
            FileUtils.deleteQuietly(copy.toFile());
        }
    }

    /** Camel's stream cache takes the place of a remote file that comes as a stream. */
    private static boolean isDownload(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        return body instanceof WrappedFile<?>
                || (body instanceof StreamCache
                        && exchange.getProperty(FileComponent.FILE_EXCHANGE_FILE) instanceof WrappedFile<?> file
                        && file.getBody() instanceof InputStream
                        && exchange.getProperty(Exchange.SPLIT_INDEX) == null);
    }

    /** Gives the hash. */
    private String save(FileBody body, Path copy) throws IOException {
        try (InputStream in = body.content() instanceof String text
                        ? SavedText.of(text, feed.recipe().templates().encodingOf(body.name()), body.name())
                        : body.open();
                OutputStream out = Files.newOutputStream(copy)) {
            return Hashes.of(new TeeInputStream(in, out));
        }
    }

    /** The same for an input that its consumer brings again, as far as the consumer lets that be seen. */
    private String idOf(Exchange exchange, boolean isFile, String name, String hash) {
        Message message = exchange.getMessage();
        List<String> marks = new ArrayList<>(List.of(feed.recipe().name(), name, hash));
        long time = message.getMessageTimestamp();
        if (isFile) {
            String id = ImportIds.of(time, marks);
            // A file that comes again after its import has ended has been dropped again.
            return time > 0
                            && instance.ledger()
                                    .find(id)
                                    .filter(row -> row.step().isFinal())
                                    .isEmpty()
                    ? id
                    : ImportIds.next();
        }
        List<String> place = KAFKA_PLACE.stream()
                .flatMap(header -> Stream.ofNullable(message.getHeader(header, String.class)))
                .toList();
        marks.addAll(place.size() == KAFKA_PLACE.size() ? place : List.of(message.getMessageId()));
        // The parts of a split share their message's id and headers.
        marks.add(exchange.getProperty(Exchange.SPLIT_INDEX, "", String.class) + "/"
                + exchange.getProperty(Exchange.LOOP_INDEX, "", String.class));
        return ImportIds.of(time > 0 ? time : exchange.getClock().getCreated(), marks);
    }
}

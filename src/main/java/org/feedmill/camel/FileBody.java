package org.feedmill.camel;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.FeedmillException;
import org.feedmill.sink.Headers;
import org.jspecify.annotations.Nullable;

/**
 * A message's body that is a file.
 *
 * @param content a path if the file is local, else its bytes, stream or text
 * @param name with no folder
 */
record FileBody(@Nullable Object content, String name) {
    private static final String UNNAMED = "message";

    /** The exchange's property with the last stream that has been read from it. */
    private static final String READ_STREAM = "FeedmillReadStream";

    static FileBody of(Exchange exchange) {
        Message message = exchange.getMessage();
        Object content = contentOf(exchange);
        String ownName = content instanceof Path path ? path.toString() : UNNAMED;
        String name = Stream.of(Headers.FILE_NAME, Exchange.FILE_NAME)
                .flatMap(header -> Stream.ofNullable(message.getHeader(header, String.class)))
                .findFirst()
                .orElse(ownName);
        return new FileBody(content, FilenameUtils.getName(name));
    }

    private static @Nullable Object contentOf(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        // Camel's own conversion of a local file would apply the consumer's charset, and so change the bytes.
        if (body instanceof WrappedFile<?> wrapped) {
            body = wrapped.getFile() instanceof File local ? local : wrapped.getBody();
        }
        if (body instanceof StreamCache cache) {
            cache.reset();
        } else if (body instanceof InputStream || body instanceof Reader) {
            requireUnread(body, exchange);
        }
        return switch (body) {
            case null -> null;
            case File file -> file.toPath();
            case Reader text -> Uncheck.get(text::readAllAsString);
            case Path _, String _, byte[] _, InputStream _ -> body;
            // Components have their own types for bytes.
            default ->
                Objects.requireNonNullElse(
                        exchange.getContext().getTypeConverter().tryConvertTo(InputStream.class, exchange, body), body);
        };
    }

    /** On a redelivery or at a second endpoint, it would pass for an empty file. */
    @SuppressWarnings("ReferenceEquality")
    private static void requireUnread(Object stream, Exchange exchange) {
        if (exchange.getProperty(READ_STREAM) == stream) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "The body is a stream that has been read already. To send it again, turn Camel's stream cache on.");
        }
        exchange.setProperty(READ_STREAM, stream);
    }

    InputStream open() {
        if (content instanceof Path path) {
            try {
                return Files.newInputStream(path);
            } catch (IOException e) {
                throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot read " + path, e);
            }
        }
        if (content instanceof byte[] bytes) {
            return new ByteArrayInputStream(bytes);
        }
        if (content instanceof InputStream stream) {
            return stream;
        }
        throw new FeedmillException(
                FeedmillException.Kind.SOURCE,
                "Expected a file, its bytes, stream or text, or for a stage the rows of an earlier one, but the body is "
                        + (content == null ? "null" : "a " + content.getClass().getName()) + ".");
    }
}

package org.feedmill.camel;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.WrappedFile;
import org.apache.commons.io.FilenameUtils;
import org.feedmill.FeedmillException;
import org.feedmill.deliver.Headers;
import org.jspecify.annotations.Nullable;

/**
 * A message's body that is a file.
 *
 * @param content a path if the file is local, else its bytes, stream or text
 * @param name with no folder
 */
record FileBody(@Nullable Object content, String name) {
    private static final String UNNAMED = "message";

    static FileBody of(Message message) {
        Object body = message.getBody();
        // Camel's own conversion of a local file would apply the consumer's charset, and so change the bytes.
        if (body instanceof WrappedFile<?> wrapped) {
            body = wrapped.getFile() instanceof File local ? local : wrapped.getBody();
        }
        Object content = body instanceof File file ? file.toPath() : body;
        String ownName = content instanceof Path path ? path.toString() : UNNAMED;
        String name = Stream.of(Headers.FILE_NAME, Exchange.FILE_NAME)
                .flatMap(header -> Stream.ofNullable(message.getHeader(header, String.class)))
                .findFirst()
                .orElse(ownName);
        return new FileBody(content, FilenameUtils.getName(name));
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

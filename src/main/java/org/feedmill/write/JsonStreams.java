package org.feedmill.write;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;

/** Jackson's generators and parsers, as errors, reports and previews use them. */
final class JsonStreams {
    /** Escaped, even half a surrogate pair in a message can be written. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .rootValueSeparator("")
            .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .build();

    private JsonStreams() {}

    static JsonGenerator compact(OutputStream out) {
        return JSON.createGenerator(ObjectWriteContext.empty(), out);
    }

    static JsonGenerator indented(OutputStream out) {
        return JSON.createGenerator(
                new ObjectWriteContext.Base() {
                    @Override
                    public PrettyPrinter getPrettyPrinter() {
                        // Its own indenter takes the platform's line ends.
                        return new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
                    }
                },
                out);
    }

    static String text(Consumer<JsonGenerator> writing) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            writing.accept(json);
        }
        return text.toString();
    }

    /** A member that is left out if it has no text. */
    static void optional(JsonGenerator json, String name, @Nullable String text) {
        if (text != null) {
            json.writeStringProperty(name, text);
        }
    }

    static <T> void array(JsonGenerator json, String name, List<T> items, Consumer<T> writer) {
        json.writeArrayPropertyStart(name);
        items.forEach(writer);
        json.writeEndArray();
    }

    static JsonParser parser(InputStream in) {
        return JSON.createParser(ObjectReadContext.empty(), in);
    }

    /** Jackson's faults are unchecked, and a full disk must not pass for a fault in Feedmill. */
    static <T> T get(Supplier<T> work) throws IOException {
        try {
            return work.get();
        } catch (JacksonException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    static void run(Runnable work) throws IOException {
        get(() -> {
            work.run();
            return work;
        });
    }
}

package org.feedmill.shape;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.markup.JsonWriter;
import org.feedmill.markup.Markup;
import org.feedmill.markup.SaxWriter;
import org.feedmill.markup.Stylesheet;
import org.feedmill.markup.XmlEncoding;
import org.feedmill.markup.XmlWriter;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;

/** Writes one shaped document, through its stylesheet and past its schema. */
final class Rendering {
    private static final int MOST_FAULTS = 100;

    private final Blueprint blueprint;
    private final Blueprint.Finish finish;
    private final Step root;
    private final Supplier<Run> runs;
    private final List<ImportError> faults = new ArrayList<>();

    Rendering(Blueprint blueprint, Step root, Supplier<Run> runs) {
        this.blueprint = blueprint;
        this.finish = blueprint.finish();
        this.root = root;
        this.runs = runs;
    }

    /** What the schema has found. */
    List<ImportError> faults() {
        return faults;
    }

    void document(OutputStream out) throws IOException {
        Run run = runs.get();
        ContentHandler validator = finish.schema()
                .map(schema -> schema.validator(message -> note(message, run)))
                .orElse(null);
        ByteSink bytes = new ByteSink();
        if (finish.stylesheet().isPresent()) {
            Stylesheet.Input input =
                    finish.stylesheet().get().newInput(blueprint.tree().limits());
            root.bind(run, new Outlet.Streaming(new SaxWriter(input), bytes, out, true))
                    .run();
            if (!run.hasRejected()) {
                input.transform(finish.style(), run.material().received(), out, validator);
            }
            return;
        }
        Markup markup = markup(bytes, finish.style().spaces());
        bytes.put(blueprint.isXml() ? finish.style().prolog() : "");
        try (OutputStream encoded = XmlEncoding.into(
                CloseShieldOutputStream.wrap(out), finish.style().charset())) {
            Outlet outlet = new Outlet.Streaming(
                    validator == null ? markup : markup.and(new SaxWriter(validator)),
                    bytes,
                    encoded,
                    !(blueprint.extension().equals("ndjson") && blueprint.hasItems()));
            root.bind(run, outlet).run();
            outlet.flush();
        }
    }

    private Markup markup(ByteSink bytes, int indent) {
        return blueprint.isXml() ? new XmlWriter(bytes, indent, 0) : new JsonWriter(bytes);
    }

    private void note(String message, Run run) {
        if (faults.size() >= MOST_FAULTS) {
            return;
        }
        Run.Origin origin = run.origin();
        faults.add(
                origin == null
                        ? invalid(0, message + " Correct the data or the template.")
                        : invalid(
                                        origin.line(),
                                        message + " It comes from line " + origin.line()
                                                + ". Correct that row, or the shape.")
                                .inTable(run.material()
                                        .sheets()
                                        .apply(origin.ordinal())
                                        .name()));
    }

    private static ImportError invalid(long line, String message) {
        return ImportError.of(line, Stage.OUTPUT, ErrorCode.INVALID_OUTPUT, message);
    }

    /** The key is that of a document which does not come apart, and so is one message. */
    void messages(OutputStream out, @Nullable Field key, int mostBytes) throws IOException {
        ByteSink bytes = new ByteSink();
        Outlet outlet = new Outlet.Messaging(markup(bytes, 0), bytes, out, mostBytes);
        Run run = runs.get();
        if (blueprint.hasItems()) {
            if (finish.schema().isPresent()) {
                document(OutputStream.nullOutputStream());
            }
            root.bind(run, outlet).run();
            return;
        }
        OutputStream bounded = new OutputStream() {
            @Override
            public void write(int oneByte) {
                bytes.put((char) oneByte);
                outlet.afterRow();
            }
        };
        outlet.item(run, key, () -> {
                    Uncheck.run(() -> document(bounded));
                    if (bytes.size() == 0 || bytes.bytes()[bytes.size() - 1] != '\n') {
                        bytes.put('\n');
                    }
                })
                .run();
    }
}

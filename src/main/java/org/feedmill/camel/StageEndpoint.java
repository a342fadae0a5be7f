package org.feedmill.camel;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.camel.Category;
import org.apache.camel.Component;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.UriEndpoint;
import org.apache.camel.spi.UriParam;
import org.apache.camel.spi.UriPath;
import org.apache.camel.support.DefaultEndpoint;
import org.feedmill.FeedmillException;
import org.feedmill.ImportProcess;
import org.feedmill.Stage;
import org.feedmill.Template;
import org.jspecify.annotations.Nullable;

/** Runs one stage of an import: {@code feedmill:tokenize}, {@code feedmill:parse} or {@code feedmill:convert}. */
@UriEndpoint(
        firstVersion = "0.1.0",
        scheme = "feedmill",
        title = "Feedmill",
        syntax = "feedmill:stage",
        producerOnly = true,
        remote = false,
        category = Category.TRANSFORMATION)
public final class StageEndpoint extends DefaultEndpoint {
    @UriPath(enums = "tokenize,parse,convert", description = "The last stage to run.")
    @Metadata(required = true)
    private final Stage stage;

    @UriParam(description = "The path of the template, which is the same for all stages of one file.")
    @Metadata(required = true)
    private @Nullable String template;

    StageEndpoint(String uri, Component component, Stage stage) {
        super(uri, component);
        this.stage = stage;
    }

    public @Nullable String getTemplate() {
        return template;
    }

    public void setTemplate(String path) {
        template = path;
    }

    /** Camel asks for it when the route starts, so a wrong template stops that. */
    @Override
    public Producer createProducer() {
        if (template == null) {
            throw mistake("feedmill:" + stage.label() + " needs the option 'template', the path of a template.");
        }
        Path file = Path.of(template);
        Template loaded = Template.load(file);
        try (ImportProcess trial =
                new ImportProcess().template(loaded).stream(InputStream.nullInputStream(), "trial")) {
            List<String> lacking = trial.lacks(stage);
            if (!lacking.isEmpty()) {
                throw mistake(lacking.getFirst());
            }
        }
        return new StageProducer(this, stage, loaded, file.toAbsolutePath().normalize());
    }

    @Override
    public Consumer createConsumer(Processor processor) {
        throw new UnsupportedOperationException("A route cannot start from feedmill:" + stage.label());
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    private static FeedmillException mistake(String message) {
        return new FeedmillException(FeedmillException.Kind.TEMPLATE, message);
    }
}

package org.feedmill.camel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.support.DefaultProducer;
import org.apache.camel.support.SynchronizationAdapter;
import org.feedmill.DatasetRow;
import org.feedmill.Datasets;
import org.feedmill.FeedmillException;
import org.feedmill.ImportProcess;
import org.feedmill.RawRow;
import org.feedmill.RawRows;
import org.feedmill.Stage;
import org.feedmill.Template;

/** Takes a file, or the rows of an earlier stage, through the stages up to its own. */
final class StageProducer extends DefaultProducer {
    /** The exchange's property that outlives a processor's new body. */
    private static final String LAST_RESULT = "FeedmillLastResult";

    /** The iterators are those that have stood in for the rows, in any copy of the exchange. */
    private record Result(Stage stage, Path template, Iterable<?> rows, Set<Object> usedIterators) {}

    private final Stage stage;
    private final Template template;
    private final Path templateFile;

    StageProducer(Endpoint endpoint, Stage stage, Template template, Path templateFile) {
        super(endpoint);
        this.stage = stage;
        this.template = template;
        this.templateFile = templateFile;
    }

    @Override
    public void process(Exchange exchange) throws IOException {
        Message message = exchange.getMessage();
        Iterable<?> rows = RowsBody.isOne(message.getBody()) ? goOn(exchange) : start(exchange);
        exchange.setProperty(LAST_RESULT, new Result(stage, templateFile, rows, ConcurrentHashMap.newKeySet()));
        message.setBody(rows);
        if (rows instanceof RawRows raw) {
            StageHeaders.set(message, raw);
        } else {
            StageHeaders.set(message, (Datasets) rows);
        }
    }

    private Iterable<?> start(Exchange exchange) throws IOException {
        ImportProcess process = new ImportProcess().template(template);
        // A seda endpoint takes this over with the exchange.
        exchange.getExchangeExtension().addOnCompletion(new SynchronizationAdapter() {
            @Override
            public void onDone(Exchange done) {
                process.close();
            }
        });
        FileBody file = FileBody.of(exchange);
        if (file.content() instanceof String text) {
            return run(process.text(text, file.name()));
        }
        // The process copies the stream, so the later stages have the same bytes whatever becomes of the file.
        try (InputStream in = file.open()) {
            return run(process.stream(in, file.name()));
        }
    }

    private Iterable<?> run(ImportProcess process) {
        return switch (stage) {
            case TOKENIZE -> process.tokenize();
            case PARSE -> process.parse();
            default -> process.convert();
        };
    }

    private Datasets goOn(Exchange exchange) {
        Result result = earlierResult(exchange);
        Iterable<?> earlier = result.rows();
        try (RowsBody body = new RowsBody(requireNonNull(exchange.getMessage().getBody()))) {
            // On a redelivery or in a second branch, the rows that it has given would pass as filtered.
            if (body.body() instanceof Iterator<?> && !result.usedIterators().add(body.body())) {
                throw new FeedmillException(
                        FeedmillException.Kind.SOURCE,
                        "The body is an iterator that a stage has read already. Give an Iterable, which can be read again.");
            }
            if (earlier instanceof RawRows raw) {
                Iterable<RawRow> rows = body.inPlaceOf(raw, RawRow.class);
                return stage == Stage.PARSE ? raw.parse(rows) : raw.convert(rows);
            }
            Datasets parsed = (Datasets) earlier;
            return parsed.convert(body.inPlaceOf(parsed, DatasetRow.class));
        }
    }

    private Result earlierResult(Exchange exchange) {
        Result earlier = exchange.getProperty(LAST_RESULT, Result.class);
        if (earlier == null || earlier.stage().compareTo(stage) >= 0) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "feedmill:" + stage.label()
                            + " takes a file, or the rows of an earlier stage in the same exchange, but "
                            + (earlier == null
                                    ? "this exchange has been through no stage."
                                    : "these come from feedmill:"
                                            + earlier.stage().label() + "."));
        }
        if (!earlier.template().equals(templateFile)) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE,
                    "These rows were read with " + earlier.template() + ", but feedmill:" + stage.label() + " has "
                            + templateFile + ". Give all stages of a file the same template.");
        }
        return earlier;
    }
}

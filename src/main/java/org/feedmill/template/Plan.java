package org.feedmill.template;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Converter;
import org.feedmill.parse.Table;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.write.Document;

/** A template, checked and compiled. It is immutable, so any number of imports may share it. */
public record Plan(
        Tokenizer tokenizer,
        Table table,
        Converter converter,
        List<Document> documents,
        Optional<MaxRejected> maxRejected) {

    /** Loads a template, or throws a {@code FeedmillException} that gives the line of its first mistake. */
    public static Plan load(Path file) {
        Section template = Setting.read(file).section("tokenizer", "parser", "converter", "output", "errors", "limits");
        Limits limits = Limits.read(template);
        Tokenizer tokenizer = Tokenizers.read(template, limits);
        Table table = Table.read(template, limits);
        Converter converter = Converter.read(template, table);
        return new Plan(
                tokenizer,
                table,
                converter,
                Document.read(template, converter.datasets()),
                template.section("errors", "maxRejected").find("maxRejected").map(MaxRejected::read));
    }
}

package org.feedmill.template;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Converter;
import org.feedmill.convert.Dataset;
import org.feedmill.parse.Grammar;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.tree.Tree;
import org.feedmill.write.Document;

/** A template, checked and compiled. It is immutable, so any number of imports may share it. */
public record Plan(Tokenizer tokenizer, Grammar grammar, List<Document> documents, Optional<MaxRejected> maxRejected) {

    /** Loads a template, or throws a {@code FeedmillException} that gives the line of its first mistake. */
    public static Plan load(Path file) {
        return read(sections(Setting.read(file)));
    }

    /** The sections of a whole template. */
    public static Section sections(Setting template) {
        return template.section("tokenizer", "parser", "converter", "output", "errors", "limits");
    }

    public static Plan read(Section template) {
        Limits limits = Limits.read(template);
        Tokenizer tokenizer = Tokenizers.read(template, limits);
        Grammar grammar = Grammar.read(template, tokenizer.isFixedWidth(), limits);
        return new Plan(
                tokenizer,
                grammar,
                Document.read(template, Converter.read(template, grammar.tree())),
                template.section("errors", "maxRejected")
                        .find("maxRejected")
                        .map(MaxRejected::read)
                        .or(() -> Optional.of(MaxRejected.NONE).filter(none -> grammar.isAllOrNothing())));
    }

    /** The same plan, with its datasets written in another way. */
    public Plan writing(Function<Dataset, Document> documentOf) {
        return with(documents.stream().map(Document::dataset).map(documentOf).toList());
    }

    /** The same plan with other documents, of which several may be of one dataset. */
    public Plan with(List<Document> others) {
        return new Plan(tokenizer, grammar, others, maxRejected);
    }

    public Tree tree() {
        return grammar.tree();
    }
}

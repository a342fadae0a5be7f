package org.feedmill.template;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.feedmill.config.Limits;
import org.feedmill.config.Mistakes;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Converter;
import org.feedmill.convert.Dataset;
import org.feedmill.convert.Join;
import org.feedmill.parse.Grammar;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.tree.Tree;
import org.feedmill.write.Document;
import org.feedmill.write.Output;

/**
 * A template, checked and compiled. It is immutable, so any number of imports may share it.
 *
 * @param documents what the workers write for the outputs
 */
public record Plan(
        Tokenizer tokenizer,
        Grammar grammar,
        List<Dataset> datasets,
        List<Output> outputs,
        List<Document> documents,
        List<ReferenceFile> references,
        Optional<MaxRejected> maxRejected) {

    /** Loads a template, or throws a {@code FeedmillException} that gives the line of its first mistake. */
    public static Plan load(Path file) {
        return read(sections(Setting.read(file)));
    }

    /** Every mistake in a template, and each reference file that is not there. */
    public static List<Mistakes.Mistake> mistakes(Supplier<Setting> template) {
        return Mistakes.of(template, whole -> read(sections(whole)).references.forEach(ReferenceFile::requirePresent));
    }

    /** The sections of a whole template. */
    public static Section sections(Setting template) {
        return template.section("tokenizer", "parser", "lookups", "converter", "output", "errors", "limits");
    }

    public static Plan read(Section template) {
        Limits limits = Limits.read(template);
        Tokenizer tokenizer = Tokenizers.read(template, limits);
        Grammar grammar = Grammar.read(template, tokenizer.isFixedWidth(), limits);
        List<ReferenceFile> references = ReferenceFile.read(template, grammar.tree());
        List<Dataset> datasets = Converter.read(
                template,
                grammar.tree(),
                references.stream().collect(Collectors.toMap(ReferenceFile::name, ReferenceFile::rows)));
        Optional<MaxRejected> maxRejected = template.section("errors", "maxRejected")
                .find("maxRejected")
                .map(MaxRejected::read)
                .or(() -> Optional.of(MaxRejected.NONE).filter(none -> grammar.isAllOrNothing()));
        return new Plan(tokenizer, grammar, datasets, List.of(), List.of(), references, maxRejected)
                .with(Outputs.read(template, datasets, grammar.tree()));
    }

    /** The same plan, with its datasets written in another way. */
    public Plan writing(Function<Dataset, Document> documentOf) {
        return with(datasets.stream().map(documentOf).toList());
    }

    /** The same plan with other outputs, of which several may be of one dataset. */
    public Plan with(List<? extends Output> others) {
        List<Document> written =
                others.stream().flatMap(output -> output.documents().stream()).toList();
        return new Plan(tokenizer, grammar, datasets, List.copyOf(others), written, references, maxRejected);
    }

    public Tree tree() {
        return grammar.tree();
    }

    /** The lookups of the datasets that it writes. */
    public List<Join> joins() {
        return documents.stream()
                .flatMap(document -> document.dataset().joins().stream())
                .distinct()
                .toList();
    }
}

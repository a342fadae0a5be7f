package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.FeedmillException;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.value.Hashes;
import org.feedmill.write.Output;

/** A feed's templates, each for the files whose names match its pattern. The first match counts. */
public record Templates(List<Choice> choices) {

    /**
     * One template.
     *
     * @param pattern has {@code *} and {@code ?}, and takes any letter case
     * @param files the template's file, and the models, stylesheets and schemas that it names
     * @param hash that of those files
     */
    public record Choice(String pattern, Plan plan, Charset encoding, List<Path> files, String hash) {

        public static Choice load(String pattern, Path file) {
            Setting whole = Setting.read(file);
            Section template = Plan.sections(whole);
            Plan plan = Plan.read(template);
            try {
                List<String> hashes = new ArrayList<>();
                for (Path part : whole.files()) {
                    hashes.add(Hashes.of(Files.readAllBytes(part)));
                }
                return new Choice(pattern, plan, Tokenizers.encoding(template), whole.files(), Hashes.of(hashes));
            } catch (IOException e) {
                throw new FeedmillException(FeedmillException.Kind.TEMPLATE, "Cannot read " + file, e);
            }
        }

        /** A name that ends in {@code .gz} matches without that too. */
        boolean isFor(String fileName) {
            return Stream.of(fileName, fileName.replaceFirst("(?i)\\.gz$", ""))
                    .anyMatch(Wildcards.compile(pattern).asMatchPredicate());
        }
    }

    public static Templates of(Path file) {
        return new Templates(List.of(Choice.load("*", file)));
    }

    List<Path> files() {
        return choices.stream().flatMap(choice -> choice.files.stream()).toList();
    }

    List<String> hashes() {
        return choices.stream().map(Choice::hash).toList();
    }

    /** The outputs of all the templates. Several may have one name. */
    public List<Output> outputs() {
        return choices.stream()
                .flatMap(choice -> choice.plan.outputs().stream())
                .toList();
    }

    /** The encoding in which a file of this name is read. */
    public Charset encodingOf(String fileName) {
        return choose(fileName).map(Choice::encoding).orElse(UTF_8);
    }

    /** The template for a file that has any of these names: its own, and that of its archive. */
    Optional<Choice> choose(String... fileNames) {
        return choices.stream()
                .filter(choice -> Stream.of(fileNames).anyMatch(choice::isFor))
                .findFirst();
    }

    Refusal noneFits() {
        return new Refusal(
                0,
                Stage.TOKENIZE,
                ErrorCode.NO_TEMPLATE,
                "The file's name matches none of "
                        + choices.stream().map(Choice::pattern).collect(Collectors.joining(", "))
                        + ". Rename the file, or add a pattern to the feed's 'template'.");
    }
}

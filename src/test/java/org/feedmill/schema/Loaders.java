package org.feedmill.schema;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.camel.RoutesCheck;
import org.feedmill.config.Setting;
import org.feedmill.template.Plan;

/** The real loaders, in a folder with the files that the examples name. They start and connect to nothing. */
final class Loaders {
    private final Path folder;

    Loaders(Path folder) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("template.yaml"), "parser: {columns: [{name: a}]}");
        Files.writeString(folder.resolve("sample.csv"), "a\n1\n");
        Files.writeString(
                folder.resolve("copy.xsl"), "<stylesheet version='1.0' xmlns='http://www.w3.org/1999/XSL/Transform'/>");
        Files.writeString(folder.resolve("any.xsd"), "<schema xmlns='http://www.w3.org/2001/XMLSchema'/>");
    }

    /** What the loader of this kind of file has against the YAML, if anything. */
    Optional<String> refusal(String kind, String yaml) {
        return switch (kind) {
            case "template" -> ofTemplate(yaml);
            case "feed" -> ofFile("feed.yaml", yaml);
            case "settings" -> ofFile("feedmill.yaml", yaml);
            default -> throw new IllegalArgumentException(kind);
        };
    }

    private Optional<String> ofTemplate(String yaml) {
        try {
            Plan.read(Plan.sections(Setting.parse(yaml, "template", folder)));
            return Optional.empty();
        } catch (FeedmillException refused) {
            return Optional.of(refused.getMessage());
        }
    }

    private Optional<String> ofFile(String name, String yaml) {
        try {
            return RoutesCheck.of(Files.writeString(folder.resolve(name), yaml)).stream()
                    .flatMap(finding -> finding.mistakes().stream())
                    .reduce((some, next) -> some + "\n" + next);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

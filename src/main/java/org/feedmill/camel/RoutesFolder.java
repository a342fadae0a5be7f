package org.feedmill.camel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.FeedmillException;
import org.feedmill.config.Section;
import org.feedmill.config.Yaml;
import org.feedmill.deliver.Secrets;

/** The folder {@code routes/}: its settings, its feeds and its Camel routes. Loading starts nothing. */
final class RoutesFolder {
    static final String CAMEL_ENDING = ".camel.yaml";

    private final Path folder;
    private final ModelCamelContext camel;
    private final Secrets secrets;
    private final List<FeedFile> feeds = new ArrayList<>();
    private final Map<String, List<String>> off = new LinkedHashMap<>();

    RoutesFolder(Path folder, ModelCamelContext camel, Secrets secrets) {
        this.folder = folder;
        this.camel = camel;
        this.secrets = secrets;
    }

    /** Camel's files come first, as feeds may name their beans. */
    void load() {
        camelFiles().forEach(this::loadCamelFile);
        feedFolders().forEach(home -> loadFeed(home, FeedFile.read(home)));
        requireAny();
    }

    void requireAny() {
        if (camelFiles().isEmpty() && feedFolders().isEmpty()) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE,
                    folder + " holds no feed. A feed is a folder with a feed.yaml and a template.yaml.");
        }
    }

    List<Path> camelFiles() {
        return entries().stream()
                .filter(entry -> entry.toString().endsWith(CAMEL_ENDING))
                .toList();
    }

    /** The folder may be a feed's own. */
    List<Path> feedFolders() {
        return Stream.concat(Stream.of(folder), entries().stream())
                .filter(entry -> Files.exists(entry.resolve(FeedFile.NAME)))
                .toList();
    }

    private List<Path> entries() {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.sorted().toList();
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TEMPLATE, "Cannot read the feeds", e);
        }
    }

    void loadCamelFile(Path file) {
        String text = Yaml.boundedText(file);
        try {
            text.lines().forEach(secrets::learnFromYaml);
            PluginHelper.getRoutesLoader(camel)
                    .loadRoutes(ResourceHelper.fromString(String.valueOf(file.getFileName()), text));
        } catch (Exception e) {
            // The lines that Camel quotes may hold a secret.
            String reason = String.valueOf(ExceptionUtils.getRootCause(e).getMessage())
                    .lines()
                    .filter(line -> !line.startsWith("    "))
                    .collect(Collectors.joining(" "));
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE, file + ": " + StringUtils.normalizeSpace(secrets.hide(reason)));
        }
    }

    void loadFeed(Path home, Section section) {
        List<String> lacking = FeedFile.lacks(section);
        if (!lacking.isEmpty()) {
            off.put(FeedFile.nameOf(home), lacking);
            return;
        }
        // Camel would put the feed's route in its place, without a word.
        if (camel.getRouteDefinition(FeedFile.nameOf(home)) != null) {
            throw section.error("a Camel route has the id " + FeedFile.nameOf(home)
                    + ", which is this feed's. Give the route another.");
        }
        FeedFile feed = FeedFile.load(home, section, camel, secrets);
        for (FeedFile other : feeds) {
            if ((feed.origin().isExclusive() || other.origin().isExclusive())
                    && !Collections.disjoint(
                            feed.origin().places(), other.origin().places())) {
                throw section.get("from")
                        .error(
                                "another feed is watching it: " + other.recipe().name()
                                        + ". Give each feed a folder of its own, or one feed a template for each pattern of names.");
            }
        }
        feeds.add(feed);
    }

    List<FeedFile> feeds() {
        return feeds;
    }

    /** The feeds that are off, and the environment variables that each lacks. */
    Map<String, List<String>> off() {
        return off;
    }
}

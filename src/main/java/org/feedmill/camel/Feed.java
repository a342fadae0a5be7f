package org.feedmill.camel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.feedmill.FeedmillException;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Targets;
import org.feedmill.template.Plan;

/**
 * A folder under {@code routes/}: where files come from, how they are read, and where the results go.
 *
 * @param from the Camel URI of the inbox
 * @param sample a file to put into the inbox when that is first made
 */
public record Feed(
        String name, Plan plan, String from, Path inbox, Targets targets, Duration settle, Optional<Path> sample) {

    private static final String FILE = "feed.yaml";
    private static final Duration USUAL_SETTLE = Duration.ofSeconds(5);
    private static final Map<String, ChronoUnit> UNITS =
            Map.of("ms", ChronoUnit.MILLIS, "s", ChronoUnit.SECONDS, "m", ChronoUnit.MINUTES, "h", ChronoUnit.HOURS);

    /** Loads the feeds in a folder's folders, or the one in the folder itself. */
    public static List<Feed> loadAll(Path routes, CamelContext camel) {
        try (Stream<Path> entries = Files.list(routes)) {
            List<Feed> feeds = Stream.concat(Stream.of(routes), entries.sorted())
                    .filter(folder -> Files.exists(folder.resolve(FILE)))
                    .map(folder -> load(folder, camel))
                    .toList();
            if (feeds.isEmpty()) {
                throw new FeedmillException(
                        FeedmillException.Kind.TEMPLATE,
                        routes + " holds no feed. A feed is a folder with a feed.yaml and a template.yaml.");
            }
            return feeds;
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TEMPLATE, "Cannot read the feeds", e);
        }
    }

    private static Feed load(Path folder, CamelContext camel) {
        Section feed = Setting.read(folder.resolve(FILE))
                .section("from", "to", "errors", "reports", "template", "settle", "sample");
        FolderUri from = FolderUri.source(feed.get("from"), camel);
        Function<Setting, Path> target = setting -> {
            Path to = FolderUri.target(setting, camel).folder();
            if (to.equals(from.folder())) {
                throw setting.error("'" + setting.key() + "' is the inbox, so results would be imported again.");
            }
            return to;
        };
        return new Feed(
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()),
                Plan.load(feed.find("template").map(Setting::path).orElse(folder.resolve("template.yaml"))),
                from.uri(),
                from.folder(),
                new Targets(
                        target.apply(feed.get("to")),
                        feed.find("errors").map(target),
                        feed.find("reports").map(target)),
                feed.find("settle").map(Feed::duration).orElse(USUAL_SETTLE),
                feed.find("sample").map(Feed::existingFile));
    }

    private static Duration duration(Setting setting) {
        Matcher parts = Pattern.compile("(\\d{1,6}) ?(ms|s|m|h)").matcher(setting.text());
        if (parts.matches()) {
            return Duration.of(Long.parseLong(parts.group(1)), requireNonNull(UNITS.get(parts.group(2))));
        }
        if (setting.text().equals("0")) {
            return Duration.ZERO;
        }
        throw setting.expected("a time such as 500ms, 5s or 2m");
    }

    private static Path existingFile(Setting setting) {
        if (!Files.isRegularFile(setting.path())) {
            throw setting.error("there is no file " + setting.path() + ".");
        }
        return setting.path();
    }
}

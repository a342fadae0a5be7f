package org.feedmill.camel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.ModelCamelContext;
import org.feedmill.FeedmillException;
import org.feedmill.config.Mistakes;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Secrets;
import org.feedmill.template.Plan;

/** Loads feeds, settings and Camel's routes as a run would, and tells of every mistake. It starts and connects to nothing. */
public final class RoutesCheck {
    /** What was found in one file. The note, if any, says what could not be checked. */
    public record Finding(Path file, List<String> mistakes, String note) {}

    private final CamelContext camel;
    private final Secrets secrets = new Secrets();
    private final RoutesFolder folder;
    private final List<Finding> findings = new ArrayList<>();

    private RoutesCheck(Path routes, ModelCamelContext camel) {
        this.camel = camel;
        this.folder = new RoutesFolder(routes, camel, secrets);
    }

    /** Whether a path is a folder of feeds, or a file of one that is no template. */
    public static boolean takes(Path path) {
        String name = String.valueOf(path.getFileName());
        return Files.isDirectory(path)
                || name.equals(FeedFile.NAME)
                || name.equals(Settings.NAME)
                || name.endsWith(RoutesFolder.CAMEL_ENDING);
    }

    public static Finding ofTemplate(Path file) {
        return new Finding(file, messages(Plan.mistakes(() -> Setting.read(file))), "");
    }

    public static List<Finding> of(Path path) throws IOException {
        Path routes = Files.isDirectory(path) ? path : path.resolveSibling("");
        try (DefaultCamelContext camel = new DefaultCamelContext()) {
            RoutesCheck check = new RoutesCheck(routes, camel);
            check.run(routes, file -> Files.isDirectory(path) || file.equals(path));
            return check.findings;
        }
    }

    private void run(Path routes, Predicate<Path> isWanted) {
        Path settings = routes.resolve(Settings.NAME);
        if (Files.exists(settings) && isWanted.test(settings)) {
            List<String> mistakes = mistakesIn(settings, whole -> {
                Settings.read(Settings.section(whole), camel, secrets);
                ConsoleSettings.read(Settings.section(whole), camel);
            });
            findings.add(new Finding(settings, mistakes, ""));
        } else {
            folder.requireAny();
        }
        folder.camelFiles().stream().filter(isWanted).forEach(this::checkCamelFile);
        folder.feedFolders().stream()
                .filter(home -> isWanted.test(home.resolve(FeedFile.NAME)))
                .forEach(this::checkFeed);
    }

    private void checkCamelFile(Path file) {
        try {
            folder.loadCamelFile(file);
            findings.add(new Finding(file, List.of(), "its endpoints are checked when it starts"));
        } catch (FeedmillException e) {
            findings.add(new Finding(file, List.of(String.valueOf(e.getMessage())), ""));
        }
    }

    private void checkFeed(Path home) {
        Path file = home.resolve(FeedFile.NAME);
        List<Finding> templates = new ArrayList<>();
        List<String> lacking = new ArrayList<>();
        List<String> mistakes = mistakesIn(file, whole -> {
            Section feed = FeedFile.section(whole);
            if (templates.isEmpty()) {
                lacking.addAll(FeedFile.lacks(feed));
                templateFiles(home, feed).stream()
                        .distinct()
                        .map(RoutesCheck::ofTemplate)
                        .forEach(templates::add);
            }
            if (templates.stream().allMatch(template -> template.mistakes.isEmpty())) {
                folder.loadFeed(home, feed);
            }
        });
        boolean hasTemplates = templates.stream().allMatch(template -> template.mistakes.isEmpty());
        findings.add(new Finding(
                file,
                mistakes,
                !hasTemplates
                        ? "its endpoints are checked once its template is right"
                        : lacking.isEmpty()
                                ? ""
                                : "its endpoints are not checked without " + String.join(", ", lacking)));
        findings.addAll(templates);
    }

    /** A feed that is off may lack what names its templates. */
    private Collection<Path> templateFiles(Path home, Section feed) {
        boolean isUnnamed = !FeedFile.lacks(feed).isEmpty()
                && feed.find("template").stream()
                        .flatMap(FeedFile::valuesOf)
                        .anyMatch(file -> file.text().contains("{{"));
        return isUnnamed
                ? List.of()
                : FeedFile.templateFiles(home, feed, new Placeholders(camel)).values();
    }

    private List<String> mistakesIn(Path file, Consumer<Setting> loader) {
        return messages(Mistakes.of(() -> Setting.read(file), loader)).stream()
                .map(secrets::hide)
                .toList();
    }

    private static List<String> messages(List<Mistakes.Mistake> mistakes) {
        return mistakes.stream().map(Mistakes.Mistake::message).toList();
    }
}

package org.feedmill.template;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.feedmill.FeedmillException;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.spill.RowStore;
import org.feedmill.tree.Tree;
import org.jspecify.annotations.Nullable;

/** A file under {@code lookups}, with its own template. It keeps the rows of the version that was last read. */
public final class ReferenceFile {
    /**
     * The rows of one version.
     *
     * @param stamp what the file system said of it
     * @param isSettled false if it was so new that another change might leave the same stamp
     */
    public record Version(RowStore rows, String sha256, Object stamp, boolean isSettled) {}

    private final Setting naming;
    private final Path path;
    private final String name;
    private final Plan plan;
    private final Dataset rows;
    private @Nullable Version last;

    private ReferenceFile(Setting entry) {
        Section section = entry.section("file", "template");
        Setting given = section.get("template");
        if (!given.isMap() && !Files.isRegularFile(given.path())) {
            throw given.error("the template " + given.path() + " does not exist.");
        }
        Section template = Plan.sections(given.isMap() ? given : given.readNamed());
        if (template.has("lookups")) {
            throw template.get("lookups")
                    .error(
                            "a reference file has no lookups of its own. List both files in the main template, with a rule for each.");
        }
        this.naming = section.get("file");
        this.path = naming.path();
        this.name = entry.key();
        this.plan = Plan.read(template.without("output"));
        this.rows = plan.datasets().stream()
                .filter(dataset -> plan.datasets().size() == 1 || dataset.name().equals(name))
                .findFirst()
                .orElseThrow(
                        () -> given.error("this template has several datasets. Name the wanted one '" + name + "'."));
    }

    static List<ReferenceFile> read(Section template, Tree tree) {
        List<ReferenceFile> all = new ArrayList<>();
        for (Setting entry : template.find("lookups")
                .map(Setting::openSection)
                .orElseGet(Section::empty)
                .settings()) {
            if (tree.kinds().stream().anyMatch(kind -> kind.name().equals(entry.key()))) {
                throw entry.error("'" + entry.key() + "' is the name of a table or record too. Rename one.");
            }
            all.add(new ReferenceFile(entry));
        }
        return all;
    }

    String name() {
        return name;
    }

    public Path path() {
        return path;
    }

    public Plan plan() {
        return plan;
    }

    /** The dataset of its own template that has its rows. */
    public Dataset rows() {
        return rows;
    }

    /** Replaces the last version, or null, by what the reader makes of it. Imports that need it meanwhile wait. */
    public synchronized Version refresh(Function<@Nullable Version, Version> reader) {
        last = reader.apply(last);
        return last;
    }

    void requirePresent() {
        if (!Files.isRegularFile(path)) {
            throw error("does not exist.");
        }
    }

    /** A fault of this file is the template's, and never the verdict on an input. */
    public FeedmillException error(String predicate) {
        return naming.error("the reference file " + path() + " " + predicate);
    }
}

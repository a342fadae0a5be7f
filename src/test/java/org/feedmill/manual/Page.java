package org.feedmill.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** One Markdown file of the manual. */
record Page(Path file) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: file=(\\S+))?\\n(.*?)^```$");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");
    private static final Pattern LINK = Pattern.compile("]\\(((?!https?:)[^)\\s]+)\\)");

    /** A fenced example; {@code file} is null unless its fence names one. */
    record Block(String language, String file, String text) {}

    static List<Page> all() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md"), Path.of("CHANGELOG.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(Page::new)
                    .toList();
        }
    }

    String name() {
        return PathUtils.getBaseName(file);
    }

    String text() {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Block> blocks() {
        return BLOCK.matcher(text())
                .results()
                .map(block -> new Block(block.group(1), block.group(2), block.group(3)))
                .toList();
    }

    /** The links within the project. */
    List<String> links() {
        return inProse(LINK).toList();
    }

    /** The names that GitHub gives the headings. */
    List<String> anchors() {
        return inProse(HEADING)
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private Stream<String> inProse(Pattern pattern) {
        return pattern.matcher(BLOCK.matcher(text()).replaceAll("")).results().map(found -> found.group(1));
    }

    @Override
    public String toString() {
        return file.toString();
    }
}

package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.ledger.Import;

/**
 * What is kept beside an input for a person to look at.
 *
 * @param custody one that no feed is using
 * @param verdictId the import's id, or that of one of its entries
 */
public record KeptFaults(Custody custody, Import row, String verdictId) {
    static final String MARKED = "marked.json";

    /** A file's name, and where it is on this machine. */
    public record Kept(String name, Path file) {}

    /** Its first rejected rows, as {@code PreviewWriter} writes them. A copy is made only of a file on a server. */
    public Optional<Kept> marked(Path copy) throws IOException {
        return fetch(MARKED, copy);
    }

    public Optional<Kept> rejects(Path copy) throws IOException {
        return fetch("rejects.", copy);
    }

    private Optional<Kept> fetch(String ending, Path copy) throws IOException {
        for (String path : custody.results(row)) {
            String name = StringUtils.substringAfterLast(path, "/");
            if (name.contains("." + verdictId + "." + ending)) {
                return Optional.of(new Kept(name, custody.fetch(path, copy)));
            }
        }
        return Optional.empty();
    }
}

package org.feedmill.write;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.jspecify.annotations.Nullable;

/** One result of an import beside its errors and report: a dataset's document, or one that is shaped from several. */
public interface Output {
    /** What a feed routes it by. */
    String name();

    /** {@code NAME.EXT}. */
    String fileName();

    /** What the workers write for it. */
    List<Document> documents();

    /** The dataset whose rows it has, unless it is shaped. */
    Optional<Dataset> flat();

    /**
     * Its records as {@link Messages} reads them back.
     *
     * @param key names the field that is their key; a wrong name is an error at its line
     * @param mostBytes the size of key and value past which a record is rejected
     */
    Output asMessages(@Nullable Setting key, int mostBytes);

    /** Makes a whole document from the values of some messages. Empty if only all of them make one. */
    Optional<Function<List<String>, String>> joiner();
}

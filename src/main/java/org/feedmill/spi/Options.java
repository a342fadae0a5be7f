package org.feedmill.spi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.feedmill.FeedmillException;

/** What a template gives a plug-in. A value of the wrong form is an error at load, with the template's line. */
public interface Options {
    /** A single value, as it is written. */
    Optional<String> text(String key);

    /** The items of a list. A single value is a list of one, and a key that is left out a list of none. */
    List<String> texts(String key);

    /** A whole number within inclusive bounds, of which the lower is not negative. */
    Optional<Integer> number(String key, int least, int most);

    /** True or false. */
    Optional<Boolean> flag(String key);

    /** A path that starts from the template's folder. */
    Optional<Path> path(String key);

    /** An error to throw for a value that will not do. It gets the line of the key. */
    FeedmillException error(String key, String message);
}

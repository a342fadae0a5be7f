package org.feedmill.bench;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A contender with its input, which is a file or a folder of files.
 *
 * @param expected what it must make; if null, the same as the first in its race
 */
public record Entrant(
        Contender contender, Path input, @Nullable Outcome expected) {}

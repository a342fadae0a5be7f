/**
 * The public API. {@link org.feedmill.ImportProcess} takes a file through a {@link org.feedmill.Template}, and gives rows,
 * errors and a report. Beside {@link org.feedmill.spi}, every other package may change in any release.
 */
@NullMarked
package org.feedmill;

import org.jspecify.annotations.NullMarked;

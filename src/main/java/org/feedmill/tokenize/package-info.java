/** Bytes to batches of raw cells. */
@NullMarked
package org.feedmill.tokenize;

import org.jspecify.annotations.NullMarked;

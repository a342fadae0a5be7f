/** Feedmill against itself: other workloads at ten times their size, on the same small heap. */
@NullMarked
package org.feedmill.bench.scale;

import org.jspecify.annotations.NullMarked;

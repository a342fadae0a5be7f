/** Storage that moves from the heap to disk as it grows. */
@NullMarked
package org.feedmill.spill;

import org.jspecify.annotations.NullMarked;

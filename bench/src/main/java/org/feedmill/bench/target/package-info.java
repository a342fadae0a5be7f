/** Servers that a timed run delivers to, and from which its records are read back. */
@NullMarked
package org.feedmill.bench.target;

import org.jspecify.annotations.NullMarked;

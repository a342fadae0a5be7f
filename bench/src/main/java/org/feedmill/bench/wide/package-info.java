/** Feedmill against itself: what each kind of input, rule, output and target costs for a byte of input. */
@NullMarked
package org.feedmill.bench.wide;

import org.jspecify.annotations.NullMarked;

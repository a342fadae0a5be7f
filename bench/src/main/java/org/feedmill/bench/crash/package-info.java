/** The crash run: {@code kill -9} at random moments, and an audit of what was delivered. */
@NullMarked
package org.feedmill.bench.crash;

import org.jspecify.annotations.NullMarked;

/** The import of calls as it is written without Feedmill. Each peer is a program of its own. */
@NullMarked
package org.feedmill.bench.calls.peer;

import org.jspecify.annotations.NullMarked;

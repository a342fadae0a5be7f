/** What the peers of several workloads share. */
@NullMarked
package org.feedmill.bench.peer;

import org.jspecify.annotations.NullMarked;

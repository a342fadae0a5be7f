/** The CSV workload: phone calls to typed NDJSON. */
@NullMarked
package org.feedmill.bench.calls;

import org.jspecify.annotations.NullMarked;

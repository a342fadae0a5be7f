/** The fixed-width workload: batches of payments, with control totals, to typed NDJSON. */
@NullMarked
package org.feedmill.bench.payments;

import org.jspecify.annotations.NullMarked;

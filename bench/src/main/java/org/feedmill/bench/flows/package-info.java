/** The workload that shows what a flow and expressions cost, against a plain template on the same file. */
@NullMarked
package org.feedmill.bench.flows;

import org.jspecify.annotations.NullMarked;

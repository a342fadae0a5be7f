/** The import of payments as it is written without Feedmill. Each peer is a program of its own. */
@NullMarked
package org.feedmill.bench.payments.peer;

import org.jspecify.annotations.NullMarked;

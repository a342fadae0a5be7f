/** Times the console with a full ledger. */
@NullMarked
package org.feedmill.bench.console;

import org.jspecify.annotations.NullMarked;

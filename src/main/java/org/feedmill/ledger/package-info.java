/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.ledger;

import org.jspecify.annotations.NullMarked;

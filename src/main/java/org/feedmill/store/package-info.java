/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.store;

import org.jspecify.annotations.NullMarked;

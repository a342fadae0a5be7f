/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.camel;

import org.jspecify.annotations.NullMarked;

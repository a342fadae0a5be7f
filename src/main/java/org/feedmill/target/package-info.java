/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.target;

import org.jspecify.annotations.NullMarked;

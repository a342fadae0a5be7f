/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.source;

import org.jspecify.annotations.NullMarked;

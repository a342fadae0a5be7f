/** Feeds as Camel routes. */
@NullMarked
package org.feedmill.deliver;

import org.jspecify.annotations.NullMarked;

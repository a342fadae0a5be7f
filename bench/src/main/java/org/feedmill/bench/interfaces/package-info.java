/** Feedmill against itself: the same import through the command, a feed, Camel routes and Java. */
@NullMarked
package org.feedmill.bench.interfaces;

import org.jspecify.annotations.NullMarked;

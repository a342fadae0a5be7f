/** Typed rows to datasets: rules and models. */
@NullMarked
package org.feedmill.convert;

import org.jspecify.annotations.NullMarked;

/** Typed values in reusable slots, and the byte handling that every stage shares. */
@NullMarked
package org.feedmill.value;

import org.jspecify.annotations.NullMarked;

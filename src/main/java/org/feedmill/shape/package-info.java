/** Nested XML and JSON from the rows of datasets. */
@NullMarked
package org.feedmill.shape;

import org.jspecify.annotations.NullMarked;

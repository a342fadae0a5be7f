/** Unsorted rows to nested XML. */
@NullMarked
package org.feedmill.bench.groups;

import org.jspecify.annotations.NullMarked;

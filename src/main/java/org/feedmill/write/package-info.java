/** Datasets, errors and reports to bytes. */
@NullMarked
package org.feedmill.write;

import org.jspecify.annotations.NullMarked;

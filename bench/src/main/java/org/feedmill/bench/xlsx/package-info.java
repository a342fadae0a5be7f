/** Writes workbooks for the contenders to read. */
@NullMarked
package org.feedmill.bench.xlsx;

import org.jspecify.annotations.NullMarked;

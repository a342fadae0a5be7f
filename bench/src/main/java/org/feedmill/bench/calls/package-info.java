/** Phone calls to typed NDJSON, from CSV and from a workbook. */
@NullMarked
package org.feedmill.bench.calls;

import org.jspecify.annotations.NullMarked;

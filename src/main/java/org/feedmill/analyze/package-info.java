/** The column types: each reads one cell into a typed value. */
@NullMarked
package org.feedmill.analyze;

import org.jspecify.annotations.NullMarked;

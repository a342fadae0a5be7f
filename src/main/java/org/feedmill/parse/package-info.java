/** Raw cells to typed rows: finds the table, then reads and checks each row. */
@NullMarked
package org.feedmill.parse;

import org.jspecify.annotations.NullMarked;

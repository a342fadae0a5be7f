/** Excel's formats, each read as one stream of cells for each sheet; and xlsx, written. */
@NullMarked
package org.feedmill.workbook;

import org.jspecify.annotations.NullMarked;

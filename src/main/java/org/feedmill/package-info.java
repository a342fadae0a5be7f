/** What an import gives back: its report, its errors and the exception for what is not bad data. */
@NullMarked
package org.feedmill;

import org.jspecify.annotations.NullMarked;

/** The command line. */
@NullMarked
package org.feedmill.cli;

import org.jspecify.annotations.NullMarked;

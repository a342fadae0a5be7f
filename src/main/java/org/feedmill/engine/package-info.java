/** Runs the stages over one file, into a spool, and gives the verdict. */
@NullMarked
package org.feedmill.engine;

import org.jspecify.annotations.NullMarked;

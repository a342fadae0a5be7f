/** Writes a template from a sample file. */
@NullMarked
package org.feedmill.infer;

import org.jspecify.annotations.NullMarked;

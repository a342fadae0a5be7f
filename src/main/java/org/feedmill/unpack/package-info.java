/** A file's bytes, out of gzip and zip, checked and held to a size. */
@NullMarked
package org.feedmill.unpack;

import org.jspecify.annotations.NullMarked;

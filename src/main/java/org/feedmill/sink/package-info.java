/** What delivery asks of a target: to prepare, commit and resolve the parcels of an import. */
@NullMarked
package org.feedmill.sink;

import org.jspecify.annotations.NullMarked;

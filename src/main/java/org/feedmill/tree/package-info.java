/** The tree of records and lists: what a name means in it, and the totals that are gathered over it. */
@NullMarked
package org.feedmill.tree;

import org.jspecify.annotations.NullMarked;

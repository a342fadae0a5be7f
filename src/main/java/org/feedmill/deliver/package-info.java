/** Takes a file from its inbox to its targets, whole and once. Knows nothing of Camel. */
@NullMarked
package org.feedmill.deliver;

import org.jspecify.annotations.NullMarked;

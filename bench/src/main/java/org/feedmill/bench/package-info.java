/** The harness: times contenders as whole processes and compares what they write. */
@NullMarked
package org.feedmill.bench;

import org.jspecify.annotations.NullMarked;

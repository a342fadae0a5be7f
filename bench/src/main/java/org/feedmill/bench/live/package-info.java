/** What the runs against servers share: a running Feedmill, files to send it, and a count of what arrives. */
@NullMarked
package org.feedmill.bench.live;

import org.jspecify.annotations.NullMarked;

/** Folders and Kafka as the sources of feeds. */
@NullMarked
package org.feedmill.source;

import org.jspecify.annotations.NullMarked;

/** One large file goes to Kafka while small files flow beside it. */
@NullMarked
package org.feedmill.bench.kafka;

import org.jspecify.annotations.NullMarked;

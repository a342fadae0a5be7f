/** Settings read from YAML, each with its line, and the limits on what a file may cost. */
@NullMarked
package org.feedmill.config;

import org.jspecify.annotations.NullMarked;

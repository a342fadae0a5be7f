/** The web console, health and metrics of running feeds. */
@NullMarked
package org.feedmill.console;

import org.jspecify.annotations.NullMarked;

/** A template's YAML to one checked, immutable plan. */
@NullMarked
package org.feedmill.template;

import org.jspecify.annotations.NullMarked;

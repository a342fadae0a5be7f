/** The rows that a program gives in place of a stage's own: held against those, stored, and shown to the next stage. */
@NullMarked
package org.feedmill.given;

import org.jspecify.annotations.NullMarked;

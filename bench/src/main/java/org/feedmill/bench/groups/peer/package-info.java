/** Stylesheets and a hand-written program that group rows into XML. */
@NullMarked
package org.feedmill.bench.groups.peer;

import org.jspecify.annotations.NullMarked;

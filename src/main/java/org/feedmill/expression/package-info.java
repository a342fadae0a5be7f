/** The one expression language: parsed and checked at load, and compiled to typed nodes that read a row's slots. */
@NullMarked
package org.feedmill.expression;

import org.jspecify.annotations.NullMarked;

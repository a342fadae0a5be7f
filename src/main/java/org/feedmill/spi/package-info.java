/** The four kinds of plug-in: tokenizers, analyzers, rules and models. Each declares its options and its typed results. */
@NullMarked
package org.feedmill.spi;

import org.jspecify.annotations.NullMarked;

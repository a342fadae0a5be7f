/** Trees as XML, JSON or SAX events, with stylesheets and schemas. */
@NullMarked
package org.feedmill.markup;

import org.jspecify.annotations.NullMarked;

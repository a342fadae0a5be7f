package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;

/** Where a feed's files come from, if the feed has to ask for them. It is for the feed's thread alone. */
public interface Source extends Closeable {
    /** That of a feed whose files are brought to it. */
    Source NONE = feed -> false;

    /** Takes what must be this feed's alone. It runs before each round. */
    default void secure() throws IOException {}

    /** Hands the feed the files that are ready, oldest first, and says whether others are known to be coming. */
    boolean poll(Feed feed) throws IOException;

    @Override
    default void close() throws IOException {}
}

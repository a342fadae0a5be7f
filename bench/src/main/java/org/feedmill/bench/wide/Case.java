package org.feedmill.bench.wide;

import java.io.IOException;
import org.feedmill.bench.Entrant;

/** A line of the table. Its input is generated only if it is chosen. */
record Case(String name, String description, Setup setup) {
    interface Setup {
        Entrant enter(String name) throws IOException;
    }
}

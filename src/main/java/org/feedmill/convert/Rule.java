package org.feedmill.convert;

import org.feedmill.value.Faults;
import org.feedmill.value.Value;

/** One step of a dataset's rules, compiled to slots. It is immutable, and each thread binds it to its own. */
@FunctionalInterface
interface Rule {
    /** What sets its slots from others. A faulty input makes a faulty result, with no further fault. */
    Runnable bind(Value[] row, Faults faults);
}

package org.feedmill.convert;

import org.feedmill.value.Faults;
import org.feedmill.value.Value;

/** One step of a dataset's rules, compiled to slots. It is immutable, and workers share it. */
@FunctionalInterface
interface Rule {

    /** Sets its slots from others. A faulty input makes a faulty result, with no further fault. */
    void apply(Value[] row, Faults faults);
}

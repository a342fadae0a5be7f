package org.feedmill.deliver;

/** Where a try at an import has left it. */
public enum Progress {
    FINISHED,
    /** It has a fault of its own, or is held. Its input is safe, and later files go ahead. */
    SET_ASIDE,
    /** It waits for something that is down, and later files wait behind it. */
    WAITING,
    /** Its input is still being written, another instance has it, or this one is stopping. */
    PENDING
}

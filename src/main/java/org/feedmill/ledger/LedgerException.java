package org.feedmill.ledger;

import org.jspecify.annotations.Nullable;

/** The ledger cannot be read or written. A write may still have taken effect. */
public final class LedgerException extends RuntimeException {
    LedgerException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}

package org.feedmill.ledger;

/** Another owner has the import now, so a write has not been made, and its writer must stop. */
public final class TakenOverException extends RuntimeException {
    TakenOverException(String importId) {
        super("Another instance has taken over " + importId);
    }
}

package org.feedmill.bench.payments.peer;

import org.jspecify.annotations.Nullable;

/** One checked detail record, with {@code due} in its ISO form. */
public record Payment(
        long id,
        String way,
        String account,
        String party,
        long cents,
        String currency,
        String due,
        int purpose,
        @Nullable String reference) {}

package org.feedmill.bench.payments.peer;

/** The running totals of a batch or of the file, which neither library keeps. */
final class ControlTotals {
    private long number;
    private long payments;
    private long debits;
    private long credits;

    /** The totals of a file, before its first batch. */
    ControlTotals() {}

    ControlTotals(long batchNumber) {
        number = batchNumber;
    }

    void add(Payment payment) {
        payments++;
        if (payment.way().equals("D")) {
            debits += payment.cents();
        } else if (payment.way().equals("C")) {
            credits += payment.cents();
        }
    }

    void add(ControlTotals batch) {
        number++;
        payments += batch.payments;
        debits += batch.debits;
        credits += batch.credits;
    }

    void check(Trailer stated) {
        Trailer counted = new Trailer(number, payments, debits, credits);
        if (!counted.equals(stated)) {
            throw new IllegalStateException("Counted " + counted + ", but the file states " + stated);
        }
    }
}

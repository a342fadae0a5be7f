package org.feedmill.deliver;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.LedgerException;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.TakenOverException;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.UnclearException;
import org.feedmill.store.DownException;

/** Runs tries at imports, and decides what each fault means for the next. Whatever goes wrong stops only that import. */
final class Attempts {

    /** How a try ended, and the reports that it has published. */
    record Result(Progress progress, List<Report> reports) {
        Result(Progress progress) {
            this(progress, List.of());
        }
    }

    private final Delivery delivery;
    private final Consigner consigner;
    private final Secrets secrets;
    private final FeedListener listener;
    private final Retries retries = new Retries();

    Attempts(Delivery delivery, Consigner consigner, Secrets secrets, FeedListener listener) {
        this.delivery = delivery;
        this.consigner = consigner;
        this.secrets = secrets;
        this.listener = listener;
    }

    Retries retries() {
        return retries;
    }

    Result deliver(Ownership own) {
        Result result = attempt(own, () -> {
            Optional<List<Report>> reports =
                    Optional.ofNullable(delivery.finish(List.of(own)).get(own.id()));
            if (reports.isEmpty()) {
                own.pause(null);
            }
            retries.forget(own.id());
            return reports.map(all -> new Result(Progress.FINISHED, all)).orElse(new Result(Progress.PENDING));
        });
        // On a full disk, half a spool would stop the small files too.
        if (result.progress != Progress.WAITING) {
            consigner.clearSpool();
        }
        return result;
    }

    /** Gives the ids of those that it has finished. After a fault, the others stand as after a crash, and nobody is blamed. */
    Set<String> deliverTogether(List<Ownership> convoy) {
        try {
            return delivery.finish(convoy).keySet();
        } catch (IOException | FeedmillException | TakenOverException | LedgerException _) {
            // The next try meets it again, and says whose it is.
            return Set.of();
        } catch (RuntimeException | VirtualMachineError | LinkageError fault) {
            listener.note(convoy.size() + " files are tried one by one, after this: " + secrets.causeOf(fault));
            return Set.of();
        } finally {
            consigner.clearSpool();
        }
    }

    boolean mayHoldUp(Import row) {
        return delivery.mayHoldUp(row);
    }

    /** Only ends what earlier tries have left open at the targets. */
    void unblock(Ownership own) {
        attempt(own, () -> {
            delivery.unblock(own);
            return new Result(Progress.PENDING);
        });
    }

    private Result attempt(Ownership own, IOSupplier<Result> work) {
        try {
            try {
                return work.get();
            } catch (TakenOverException | LedgerException e) {
                throw e;
            } catch (IOException | RuntimeException | VirtualMachineError | LinkageError fault) {
                if (!(fault instanceof DownException)) {
                    // The ledger may need the room.
                    consigner.clearSpool();
                }
                return new Result(own.step().isFinal() ? Progress.FINISHED : fail(own, fault));
            }
        } catch (TakenOverException e) {
            listener.note(own.row().file() + ": left to another instance, which has taken it over");
            return new Result(Progress.PENDING);
        }
    }

    private Progress fail(Ownership own, Throwable fault) {
        if (fault instanceof FeedmillException known && known.kind() == FeedmillException.Kind.CANCEL) {
            own.pause(null);
            listener.note(own.row().file() + ": stopped; the next start goes on with it");
            return Progress.PENDING;
        }
        String cause = secrets.causeOf(fault);
        String subject = own.row().file() + " (" + own.id() + ")";
        boolean isDown = fault instanceof DownException;
        boolean isOwn = !isDown && !(fault instanceof UnclearException);
        int mostTries = fault instanceof UnclearException unclear ? unclear.mostTries() : UnclearException.USUAL_TRIES;
        if (fault instanceof HoldException || (!isDown && own.row().faults() + 1 >= mostTries)) {
            own.hold(cause);
            retries.forget(own.id());
            listener.failed(subject + " is held: " + cause);
            return Progress.SET_ASIDE;
        }
        if (isDown) {
            own.pause(cause);
        } else {
            own.fail(cause);
        }
        if (retries.failed(own.id(), cause, isOwn)) {
            listener.failed(subject + " waits and will be tried again: " + cause);
        }
        return isOwn ? Progress.SET_ASIDE : Progress.WAITING;
    }
}

package org.feedmill.sink;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.feedmill.store.DownException;
import org.feedmill.write.Document;

/**
 * What gets its share of an import in one commit: a folder, a Kafka cluster, a database or another endpoint. It is for one
 * thread at a time. Its faults are a {@link DownException} if no file would get through, a {@link HoldException} if this one
 * never will, and any other {@link IOException} if it may later.
 */
public interface Sink extends Closeable {

    /** What it reads of a {@link Parcel}. */
    enum Form {
        DOCUMENT,
        MESSAGES,
        ROWS
    }

    /** Shipments that lack only their commit. Closing it lets go of what the commit has not taken. */
    interface Prepared extends Closeable {
        /** What {@link #resolve} will need for this shipment. */
        String token(Shipment shipment);

        void commit() throws IOException;

        @Override
        default void close() {}
    }

    /** What users and the ledger call it. It holds no secret. */
    String name();

    Form form();

    /** Whether it takes rejects, which are a file and not records. */
    default boolean takesFiles() {
        return false;
    }

    /** Whether an open shipment holds up the target's readers, so that it should be prepared last. */
    default boolean delaysReaders() {
        return false;
    }

    /** False if it may get a shipment twice, so that it should get that only after the others have. */
    default boolean isTransactional() {
        return true;
    }

    /**
     * Whether several shipments can wait in it for one commit, and hold nothing up. They all get the first one's ticket, so
     * {@link #abort} and {@link #tidy} act on them all, and only the token tells {@link #resolve} which is meant.
     */
    default boolean preparesMany() {
        return false;
    }

    /** Connects, unless it is connected. */
    void open() throws IOException;

    /** The size of the largest message that an open sink takes at this place. */
    default int mostBytes(String place) throws IOException {
        return Document.ANY_SIZE;
    }

    /** Names what preparing the shipment may leave behind. */
    default String ticket(Shipment shipment) {
        return shipment.label();
    }

    /** Does all that can fail for the shipment's sake, and shows readers nothing. */
    Prepared prepare(Shipment shipment) throws IOException;

    /** Prepares shipments for one commit, which delivers them in order. There is just one, unless it {@link #preparesMany}. */
    default Prepared prepareAll(List<Shipment> shipments) throws IOException {
        if (shipments.size() != 1) {
            throw new IllegalArgumentException(name() + " takes one shipment at a time");
        }
        return prepare(shipments.getFirst());
    }

    /** Removes what is left of a try that will never be committed. */
    default void abort(String ticket) throws IOException {}

    /**
     * Ends a try whose commit may have been made, so that it can take effect no later, and says whether it has.
     *
     * @throws HoldException if the target cannot tell
     */
    boolean resolve(String ticket, String token) throws IOException;

    /** Removes the proof of a commit, which the ledger now has. */
    default void tidy(String ticket) throws IOException {}

    /** Where a delivered parcel can be found. */
    String describe(Address address, Parcel parcel);

    @Override
    default void close() throws IOException {}
}

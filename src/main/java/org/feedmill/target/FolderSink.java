package org.feedmill.target;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.feedmill.FeedmillException;
import org.feedmill.sink.Address;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Shipment;
import org.feedmill.sink.Sink;
import org.feedmill.store.DownException;
import org.feedmill.store.Listed;
import org.feedmill.store.Store;

/**
 * A folder, here or on a server. Documents wait whole in a hidden folder inside it, one rename away from being delivered.
 * That folder outlives the renames, which tells "delivered" from "this is not the target that was staged to". The final names
 * prove nothing, as a reader may have taken them. Imports that are prepared together share the folder, and each has its id as its token.
 */
public final class FolderSink implements Sink {
    private static final Comparator<String> REPORTS_LAST = Comparator.comparing(
                    (String file) -> file.endsWith(".report.json"))
            .thenComparing(Comparator.naturalOrder());

    private final String name;
    private final Store store;

    public FolderSink(String name, Store store) {
        this.name = name;
        this.store = store;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Form form() {
        return Form.DOCUMENT;
    }

    @Override
    public boolean takesFiles() {
        return true;
    }

    @Override
    public void open() throws IOException {
        store.makeFolder(Store.ROOT);
    }

    @Override
    public String ticket(Shipment shipment) {
        return "." + shipment.label() + ".tmp";
    }

    /** A server has no syncs to share, and the first file would wait for all the others' round trips. */
    @Override
    public boolean preparesMany() {
        return store.isLocal();
    }

    @Override
    public Prepared prepare(Shipment shipment) throws IOException {
        return prepareAll(List.of(shipment));
    }

    @Override
    public Prepared prepareAll(List<Shipment> shipments) throws IOException {
        String staging = ticket(shipments.getFirst());
        orDown(() -> store.makeFolder(staging));
        List<String> hidden = new ArrayList<>();
        try {
            for (Shipment shipment : shipments) {
                hidden.addAll(stage(shipment, staging));
            }
            store.sync(hidden.stream().map(file -> Store.join(staging, file)).toList());
        } catch (DownException e) {
            throw e;
        } catch (IOException e) {
            // A smaller file may still fit.
            throw new IOException("Cannot write to " + name + ": " + FeedmillException.reason(e), e);
        }
        orDown(() -> store.sync(List.of(staging)));
        return new Prepared() {
            @Override
            public String token(Shipment shipment) {
                return shipment.importId();
            }

            @Override
            public void commit() throws IOException {
                orDown(() -> publish(staging, hidden));
            }
        };
    }

    /** Gives the hidden names, in the order in which they are to appear. */
    private List<String> stage(Shipment shipment, String staging) throws IOException {
        List<String> hidden = new ArrayList<>();
        for (Shipment.Item item : shipment.items()) {
            String file = "." + item.parcel().documentName();
            store.put(item.parcel().document(), Store.join(staging, file), item.isSole());
            // Readers take the oldest file first.
            store.stamp(Store.join(staging, file));
            hidden.add(file);
        }
        hidden.sort(REPORTS_LAST);
        return hidden;
    }

    /** What is staged is whole, so the commit is simply finished. An empty token, as older ledgers have, means all of it. */
    @Override
    public boolean resolve(String ticket, String token) throws IOException {
        try {
            publish(
                    ticket,
                    store.list(ticket).stream()
                            .map(Listed::name)
                            .filter(file -> file.contains("." + token))
                            .sorted(REPORTS_LAST)
                            .toList());
            return true;
        } catch (NoSuchFileException e) {
            throw HoldException.unknownOutcome(
                    name, "the folder " + store.describe(ticket) + ", in which it waited, is gone");
        } catch (IOException e) {
            throw DownException.of(name, e);
        }
    }

    private void publish(String staging, List<String> hidden) throws IOException {
        for (String file : hidden) {
            // An owner that was paused may have renamed it just now.
            if (!store.rename(Store.join(staging, file), file.substring(1))
                    && store.find(staging).isEmpty()) {
                throw new NoSuchFileException(store.describe(staging));
            }
        }
        store.sync(List.of(Store.ROOT));
    }

    @Override
    public void abort(String ticket) throws IOException {
        orDown(() -> store.deleteFolder(ticket));
    }

    @Override
    public void tidy(String ticket) throws IOException {
        abort(ticket);
    }

    @Override
    public String describe(Address address, Parcel parcel) {
        return store.describe(parcel.documentName());
    }

    private void orDown(IORunnable work) throws DownException {
        try {
            work.run();
        } catch (IOException e) {
            throw DownException.of(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        store.close();
    }
}

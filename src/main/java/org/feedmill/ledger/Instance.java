package org.feedmill.ledger;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.FileUtils;
import org.feedmill.store.FolderLock;
import org.jspecify.annotations.Nullable;

/** This process among those that use a ledger. It has a lease, which it keeps renewing, and a spool folder of its own. */
public final class Instance implements AutoCloseable {
    private static final int BEATS_IN_A_LEASE = 4;

    /** Marks a spool whose lock has been taken, so that a free lock means a dead instance and not a new one. */
    private static final String LOCKED = ".locked";

    private final String id = UUID.randomUUID().toString();
    private final LedgerSettings settings;
    private final Path spool;
    private final FolderLock life;
    private final Ledger ledger;
    private final Database database;
    /** The lease has its own connection, so that no slow write can cost it. */
    private final Database leases;

    private final ScheduledExecutorService heart = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("feedmill-lease").daemon().factory());
    private final AtomicLong scratches = new AtomicLong();
    private final AtomicLong lastArrival = new AtomicLong();

    /** Joins the ledger, and ends the leases of the instances that have died with their spools here. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task handles its faults.
    public Instance(LedgerSettings settings) throws IOException {
        this.settings = settings;
        Path spools = Files.createDirectories(settings.home().resolve("spool"));
        this.ledger = new Ledger(settings);
        this.database = ledger.database();
        this.leases = settings.newDatabase();
        sweep(spools);
        this.spool = Files.createDirectory(spools.resolve(id));
        this.life = FolderLock.take(spool, false)
                .orElseThrow(() -> new IOException(spool + " is locked by another process"));
        Files.createFile(spool.resolve(LOCKED));
        renew();
        long pause = settings.lease().toMillis() / BEATS_IN_A_LEASE;
        heart.scheduleWithFixedDelay(this::beat, pause, pause, TimeUnit.MILLISECONDS);
    }

    private void sweep(Path spools) throws IOException {
        try (DirectoryStream<Path> others =
                Files.newDirectoryStream(spools, other -> Files.exists(other.resolve(LOCKED)))) {
            for (Path other : others) {
                Optional<FolderLock> orphaned = FolderLock.take(other, false);
                if (orphaned.isPresent()) {
                    orphaned.get().close();
                    // Its spool goes first, as it may be what fills the ledger's disk.
                    FileUtils.deleteQuietly(other.toFile());
                    endLease(String.valueOf(other.getFileName()));
                }
            }
        }
        database.update("delete from feedmill_instances where expires < " + database.now());
    }

    private void renew() {
        leases.update(
                "insert into feedmill_instances values (?, " + leases.now()
                        + " + ?) on conflict (id) do update set expires = excluded.expires",
                id,
                settings.lease().toMillis());
    }

    private void beat() {
        try {
            renew();
        } catch (LedgerException _) {
            // The feeds meet the same fault, and report it.
        }
    }

    private void endLease(String instance) {
        database.update("delete from feedmill_instances where id = ?", instance);
    }

    public LedgerSettings settings() {
        return settings;
    }

    public Ledger ledger() {
        return ledger;
    }

    /** A new path for a file or folder, which goes with the instance at the latest. */
    public Path newScratch() {
        return spool.resolve(String.valueOf(scratches.incrementAndGet()));
    }

    /** Records an input, with what {@link Import} says of it. Gives nothing if the ledger has that id already. */
    public Optional<Ownership> admit(
            String importId,
            String feed,
            String file,
            String inputVersion,
            @Nullable String replayOf,
            boolean allowsDuplicate) {
        long now = Ledger.micros(Instant.now());
        int added = database.update(
                "insert into feedmill_imports (id, feed, file, received, step, owner, epoch, input_version, replay_of, allows_duplicate)"
                        + " values (?, ?, ?, ?, 'CLAIMED', ?, 1, ?, ?, ?) on conflict (id) do nothing",
                importId,
                feed,
                file,
                lastArrival.updateAndGet(last -> Math.max(last + 1, now)),
                id,
                inputVersion,
                replayOf,
                allowsDuplicate ? 1 : 0);
        return added == 0 ? Optional.empty() : owning(importId, 1);
    }

    /** Whether the import has no owner with a lease, but for this one. */
    public boolean mayTake(Import row) {
        return row.owner() == null || id.equals(row.owner());
    }

    /**
     * Starts a new try at an import, which ends any hold on it and makes the writes of every earlier try fail. Gives nothing if
     * the import has moved on since the row was read.
     */
    public Optional<Ownership> take(Import row) {
        int taken = database.update(
                "update feedmill_imports set owner = ?, epoch = epoch + 1, held = 0 where id = ? and epoch = ? and held = ? and "
                        + Ledger.UNFINISHED,
                id,
                row.id(),
                row.epoch(),
                row.isHeld() ? 1 : 0);
        return taken == 0 ? Optional.empty() : owning(row.id(), row.epoch() + 1);
    }

    private Optional<Ownership> owning(String importId, long epoch) {
        return ledger.find(importId).filter(row -> row.epoch() == epoch).map(row -> new Ownership(ledger, id, row));
    }

    /** Ends the lease, so that others need not wait for it. */
    @Override
    public void close() throws IOException {
        heart.shutdownNow();
        leases.close();
        try (ledger;
                life) {
            endLease(id);
        } catch (LedgerException _) {
            // The lease runs out by itself.
        }
        FileUtils.deleteQuietly(spool.toFile());
    }
}

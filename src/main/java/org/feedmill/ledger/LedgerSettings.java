package org.feedmill.ledger;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where an instance keeps what it knows.
 *
 * @param data the folder for its spool, the inputs that it copies and the embedded ledger
 * @param shared the PostgreSQL database that several instances share; null for the embedded ledger
 * @param lease the silence after which others take over an instance's imports
 */
public record LedgerSettings(Path data, @Nullable JdbcUrl shared, Duration lease) {
    public static final Path USUAL_DATA = Path.of("data");
    public static final Duration USUAL_LEASE = Duration.ofSeconds(30);

    /** Feedmill's own folder in {@code data}, where users may have theirs too. */
    public Path home() {
        return data.resolve("feedmill").toAbsolutePath();
    }

    /** False if the ledger is embedded, and nothing has run yet. */
    public boolean mayHaveImports() {
        return shared != null || Files.exists(embedded());
    }

    Database newDatabase() {
        return new Database(shared != null ? shared : JdbcUrl.ofFile(embedded()), lease);
    }

    private Path embedded() {
        return home().resolve("ledger.db");
    }
}

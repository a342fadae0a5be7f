package org.feedmill.ledger;

import java.util.List;

/** The ledger's tables, in SQL that SQLite and PostgreSQL share. A released version is never edited: add the next. */
final class Schema {
    /** Any number, as long as all instances lock the same. */
    private static final long SETUP_LOCK = 0x66656564L;

    /** The statements that lead to version 1, and on to each later one. */
    private static final List<List<String>> VERSIONS = List.of(List.of(
            "create table feedmill_instances (id text primary key, expires bigint not null)",
            """
            create table feedmill_imports (
              id text primary key, feed text not null, file text not null, received bigint not null, step text not null,
              owner text, epoch bigint not null, held integer not null default 0, cause text,
              strikes integer not null default 0, faults integer not null default 0, input_version text not null,
              basis text not null default '', replay_of text, allows_duplicate integer not null)""",
            "create index feedmill_unfinished on feedmill_imports (feed, received) where step not in ('DONE', 'GIVEN_UP')",
            "create index feedmill_received on feedmill_imports (received)",
            """
            create table feedmill_verdicts (
              id text primary key, import_id text not null, file text not null, status text not null,
              accepted bigint not null, rejected bigint not null, skipped bigint not null, cause text, report text not null)""",
            "create index feedmill_verdicts_of on feedmill_verdicts (import_id)",
            """
            create table feedmill_contents (
              feed text not null, content_key text not null, import_id text not null, verdict_id text not null,
              primary key (feed, content_key))""",
            "create index feedmill_contents_of on feedmill_contents (import_id)",
            """
            create table feedmill_handovers (
              import_id text not null, phase text not null, target text not null, state text not null,
              ticket text not null, token text not null, primary key (import_id, phase, target))"""));

    private Schema() {}

    /** Creates the tables, or brings them up to date. */
    static void migrate(Database database) {
        database.inTransaction(() -> {
            if (database.isPostgres()) {
                database.query("select pg_advisory_xact_lock(?)", _ -> true, SETUP_LOCK);
            }
            database.update("create table if not exists feedmill_schema (version integer primary key)");
            int found = database.query("select coalesce(max(version), 0) from feedmill_schema", row -> row.getInt(1))
                    .getFirst();
            if (found > VERSIONS.size()) {
                throw new LedgerException(
                        "The ledger has version " + found + ", and this Feedmill knows only up to " + VERSIONS.size()
                                + ". Use the newer Feedmill that wrote it.",
                        null);
            }
            for (int version = found + 1; version <= VERSIONS.size(); version++) {
                VERSIONS.get(version - 1).forEach(database::update);
                database.update("insert into feedmill_schema values (?)", version);
            }
        });
    }
}

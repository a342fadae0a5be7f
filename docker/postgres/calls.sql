-- The table that routes/kafka-to-sql fills.
create table calls (
    source    text not null,
    target    text not null,
    at        timestamptz not null,
    duration  interval,
    amount    numeric(12, 2),
    kind      text,
    import_id text not null
);

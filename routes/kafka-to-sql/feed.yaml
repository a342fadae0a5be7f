# Each message is a whole phone bill, and its calls become rows of the table in docker/postgres/calls.sql.
requires: [KAFKA, DATABASE]
template: ../calls/template.yaml
from: kafka:bills?brokers={{env:KAFKA}}
to: >-
  sql:insert into calls (source, target, at, duration, amount, kind, import_id)
  values (:#source, :#target, :#at, :#duration, :#amount, :#kind, :#FeedmillImportId)
database: "{{env:DATABASE}}"
errors: file:data/kafka-to-sql/errors
reports: file:data/kafka-to-sql/reports

# Between them, these use every key of the schema. They are only checked, and never started.
{from: "file:inbox", to: "file:out", errors: "file:errors", reports: ["file:reports"], settle: 2s, doneFile: .ok, sample: sample.csv}
---
{from: "file:inbox", to: {rows: ["kafka:rows?brokers=localhost:9092"]}, key: {rows: a}, template: {"*.csv": template.yaml}}
---
{from: "file:inbox", to: "file:out", database: "jdbc:sqlite:rows.db", duplicates: allow, requires: [PATH]}

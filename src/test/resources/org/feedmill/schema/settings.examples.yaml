# Between them, these use every key of the schema. They are only checked, and never started.
{ledger: "jdbc:postgresql://localhost/feedmill", data: data, lease: 30s, console: off}
---
console: {address: localhost, port: 8480, token: 0123456789abcdefg}

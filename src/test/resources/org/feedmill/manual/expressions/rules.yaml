parser:
  records:
    - name: batch
      columns: [{is: B}, {name: company}]
      records:
        - {name: entry, columns: [{is: E}, {name: way}, {name: amount, type: decimal}]}
converter:
  - dataset: entries
    from: entry
    rules:
      EXAMPLE

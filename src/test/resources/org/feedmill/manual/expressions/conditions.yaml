parser:
  records:
    - {name: band, columns: [{is: R}, {name: low, type: integer}, {name: high, type: integer}, {name: rate, type: integer}]}
    - {name: entry, columns: [{is: E}, {name: way}, {name: currency}, {name: amount, type: integer}]}
converter:
  - dataset: entries
    from: entry
    rules:
      EXAMPLE

lookups:
  customers:
    file: customers.csv
    template: {parser: {columns: [{name: id, type: integer}, {name: name}, {name: segment}]}}
parser:
  decimalMark: "."
  columns:
    - {name: id, type: integer}
    - {name: caller}
    - {name: callee}
    - {name: at, type: datetime, format: "yyyy-MM-dd HH:mm:ss"}
    - {name: seconds, type: integer}
    - {name: price, type: decimal}
    - {name: roaming, type: boolean}
    - {name: plan}
    - {name: city}
    - {name: note}
    - {name: customer, type: integer}
converter:
  - dataset: rows
    rules:
      - {set: [name, segment], lookup: customers, match: {id: customer}}

parser:
  columns:
    - {name: article, required: true}
    - {name: day, type: date, format: dd.MM.yyyy}
    - {name: quantity, type: integer, min: 0}
    - {name: price, type: decimal}
converter:
  - dataset: lines
    rules:
      - {set: amount, expr: "quantity * price"}

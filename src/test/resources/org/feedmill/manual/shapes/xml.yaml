parser:
  tables:
    - {name: orders, columns: [{name: id, type: integer}, {name: region}, {name: note}]}
    - {name: lines, columns: [{name: order, type: integer}, {name: sku}, {name: qty, type: integer}]}
EXAMPLE

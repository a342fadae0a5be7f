parser:
  tables:
    - {name: orders, columns: [{name: id}, {name: day}]}
    - {name: lines, columns: [{name: sku}]}

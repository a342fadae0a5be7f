parser:
  columns: [{name: id}]
  EXAMPLE

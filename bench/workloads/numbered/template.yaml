# Rows that name their file and their place in it, so that a reader can tell which are lost or doubled.
parser:
  decimalMark: "."
  columns:
    - {name: upload, type: integer}
    - {name: position, type: integer}
    - {name: amount, type: decimal}

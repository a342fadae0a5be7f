# The separator, the decimal mark and the order of day and month are left to the evidence in the file.
parser:
  columns:
    - {name: id, type: integer}
    - {name: caller}
    - {name: callee}
    - {name: at, type: datetime}
    - {name: seconds, type: integer}
    - {name: price, type: decimal}
    - {name: roaming, type: boolean}
    - {name: plan}
    - {name: city}
    - {name: note}

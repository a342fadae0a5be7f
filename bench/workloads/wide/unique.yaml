parser:
  decimalMark: "."
  columns:
    - {name: id, type: integer, unique: true}
    - {name: caller}
    - {name: callee}
    - {name: at, type: datetime, format: "yyyy-MM-dd HH:mm:ss"}
    - {name: seconds, type: integer}
    - {name: price, type: decimal}
    - {name: roaming, type: boolean}
    - {name: plan}
    - {name: city}
    - {name: note}

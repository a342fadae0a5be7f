tokenizer: {cellSeparator: ","}
parser:
  decimalMark: "."
  columns:
    - {name: id, type: integer}
    - {name: booked, type: date, format: dd.MM.yyyy}
    - {name: way}
    - {name: amount, type: decimal}
    - {name: currency}
    - {name: rate, type: decimal}
    - {name: operation}
    - {name: detail1}
    - {name: detail2}
    - {name: detail3, type: integer}

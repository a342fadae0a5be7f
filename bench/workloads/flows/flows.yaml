# Reads the same types as plain.yaml and writes as many fields, so that the flow and the rules make the difference.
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
    - name: operation
      flows:
        TRANSFER: [{name: partner}, {name: title}, {name: clearingDays, type: integer}]
        CARD: [{name: merchant}, {name: card}, {name: category, type: integer}]
        CASH: [{name: operator}, {name: machine}, {name: banknotes, type: integer}]
converter:
  - dataset: rows
    drop: [way, partner, title, clearingDays, merchant, card, category, operator, machine, banknotes]
    rules:
      - {set: fee, expr: "round(amount * 0.0125 + 0.20, 2)"}
      - {set: amount, expr: "if(way = 'D', -amount, amount)"}
      - {set: euros, expr: "round(amount / rate, 2)"}
      - set: description
        expr: "join(' / ', upper(coalesce(partner, merchant, operator)), substring(coalesce(title, card, machine), 1, 12))"
      - {set: period, expr: "date(year(booked), month(booked), 1)"}

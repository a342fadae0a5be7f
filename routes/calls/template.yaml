# An itemised phone bill, into the built-in `connection` model.
parser:
  decimalMark: ","
  columns:
    - {name: subscriber, required: true}
    - {name: peer, header: [Other party, Number]}
    - {name: day, header: Date, type: date, format: dd.MM.yyyy}
    - {name: clock, header: Time, type: time}
    - {name: way, header: Direction, type: enum, values: {in: [incoming], out: [outgoing]}}
    - {name: kind, header: Service, type: enum, values: {voice: [call], sms: [text]}}
    - {name: duration, type: duration}
    - {name: amount, header: Charge, type: decimal, scale: 2, min: 0}
converter:
  - dataset: calls
    model: connection
    rules:
      - {set: [source, target], direction: way, incoming: in, self: subscriber, other: peer}
      - {set: at, combine: [day, clock], zone: Europe/Warsaw}

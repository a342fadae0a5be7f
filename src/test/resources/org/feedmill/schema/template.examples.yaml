# Between them, these use every key of the schema. SchemaDriftTest changes each value in turn, so keep each one small.
tokenizer: {type: delimited, encoding: UTF-8, cellSeparator: ";", recordSeparator: "~", quote: none, escape: "^", zip: sheets}
parser: {columns: [{name: a}]}
---
tokenizer: {tableSeparator: "", comment: "#", continuation: "^88", recordSeparator: {pattern: "/+"}}
parser: {columns: [{name: a}]}
---
tokenizer: {type: workbook, password: secret, merged: fill}
parser: {sheet: Orders, header: true, shortRows: pad, skip: [^Total], columns: [{name: a}]}
---
tokenizer: {type: fixed, recordLength: 94, unit: bytes}
parser: {header: ^Name, columns: [{name: a, at: 1-5}]}
---
parser:
  trim: false
  nulls: [n/a]
  decimalMark: ","
  locale: en
  columns:
    - {name: a, header: [A], at: 1, optional: true, required: true, unique: true, maxLength: 9, matches: .+}
---
parser:
  columns:
    - {name: a, type: decimal, implied: 2, scale: 2, min: 0, max: 9, default: 1, equals: 1}
    - {name: b, type: datetime, format: [yyyyMMddHHmm], zone: Europe/Warsaw, overlap: later}
---
parser: {columns: [{name: a, type: enum, values: {in: [i]}}, {name: b, type: enum, values: [x]}]}
---
parser: {columns: [{name: a, type: phone, region: PL}, {name: b, type: iban}, {name: c, type: boolean}]}
---
parser: {columns: [{name: a, type: integer}, {name: b, type: date}, {name: c, type: time}]}
---
parser: {columns: [{name: a, type: duration}, {name: b, type: text}]}
---
parser: {columns: [{name: a, oneOf: [{name: b}]}, {name: c, split: (.+), parts: [{name: d}]}]}
---
parser: {header: false, columns: [{name: a, flows: {X: [{name: b}]}}, {name: c, repeat: 2, columns: [{name: d}]}]}
---
parser:
  fileValues: [{name: a, find: x, optional: true, sheet: Cover}, {name: b, cell: B2}, {name: c, fileName: x}]
  columns: [{name: d}]
---
parser: {tables: [{name: orders, optional: true, columns: [{name: a}]}]}
---
parser:
  records:
    - {name: batch, occurs: 1.., when: a = 'x', columns: [{is: [B]}, {name: a}], records: [{name: entry, columns: [{name: b}]}]}
---
lookups: {lands: {file: lands.csv, template: {parser: {columns: [{name: id}]}}}}
parser: {columns: [{name: a}]}
converter: [{dataset: out, rules: [{set: b, lookup: lands, match: {id: a}, take: id, missing: keep}]}]
---
parser: {columns: [{name: a}]}
converter:
  - dataset: out
    from: rows
    where: a = 'x'
    drop: [a]
    rules: [{set: b, from: a}, {set: c, value: x}, {set: d, text: "{a}"}, {set: e, expr: a}]
---
parser: {columns: [{name: a}]}
converter:
  - dataset: out
    rules:
      - {set: b, from: a, map: {PL: Poland}, otherwise: other}
      - {set: [c, d], direction: a, incoming: in, self: a, other: a}
---
parser: {columns: [{name: a, type: date}, {name: b, type: time}]}
converter: [{dataset: out, rules: [{set: c, combine: [a, b], zone: UTC, overlap: earlier}]}]
---
parser: {columns: [{name: date, type: date}, {name: amount, type: decimal}]}
converter:
  - dataset: out
    model: [transaction, {model: transaction}, {fields: [{name: date, type: date, required: true, format: yyyy}]}]
---
parser: {columns: [{name: a}]}
output: {format: csv, formulas: keep}
errors: {maxRejected: 5%}
---
parser: {columns: [{name: a}]}
output: {format: xml, encoding: UTF-8, declaration: false, indent: 2, shape: <All/>}
---
parser: {columns: [{name: a}]}
output: {format: xml, xslt: copy.xsl, xsd: any.xsd}
---
parser: {columns: [{name: a}]}
output:
  format: json
  shape: {$group: rows by a, $sort: a, $$own: [1], items: {$each: rows, $match: a = a, $if: a, $value: "{a}"}}
---
parser: {columns: [{name: a}]}
limits: {recordSize: 1 MiB, columns: 9, digits: 9, patternSteps: 9, held: 4096, compared: 9, unpackedSize: 2 GiB, entries: 9, xslt: 1 GiB}

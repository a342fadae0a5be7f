# A workbook with two tables on two sheets, titles above them and totals below.
parser:
  fileValues:
    - {name: supplier, find: 'Supplier:\s*(.+)'}
  tables:
    - name: orders
      columns:
        - {name: id, header: Order no., type: integer, required: true, unique: true}
        - {name: day, header: Order date, type: date, required: true}
        - {name: customer}
        - {name: postcode}                 # a number that Excel shows as 01067 stays so
        - {name: phone, type: phone, region: DE}
        - {name: iban, type: iban}
        - {name: amount, type: decimal, scale: 2}
    - name: lines
      sheet: Lines
      columns:
        - {name: order, header: Order no., type: integer, required: true}
        - {name: article, required: true}
        - {name: quantity, type: integer, min: 1}
        - {name: price, type: decimal, scale: 2}
converter:
  - dataset: orders
    from: orders
    rules:
      - {set: supplier, from: file.supplier}
  - dataset: lines
    from: lines
    rules:
      - {set: value, expr: quantity * price}

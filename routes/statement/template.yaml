# A bank statement whose last cells depend on the operation, into the built-in `transaction` model.
parser:
  decimalMark: ","
  fileValues:  # found in the lines above the header
    - {name: account, find: 'Account: (\d+)'}
    - {name: currency, find: 'Currency: ([A-Z]{3})'}
    - {name: entries, find: 'Entries: (\d+)', type: integer, equals: count(rows)}  # a cut file is refused
  columns:
    - {name: date, type: date, format: dd.MM.yyyy}
    - {name: side, type: enum, values: [debit, credit], required: true}
    - {name: amount, type: decimal, scale: 2, min: 0}
    - name: original  # "100,00 GBP" gives two values, and an empty cell two nulls
      header: Original amount
      split: '(\S+) ([A-Z]{3})'
      parts: [{name: originalAmount, type: decimal}, {name: originalCurrency}]
    - name: operation  # picks the meaning of the cells to its right, whatever their headings
      flows:
        TRANSFER: [{name: partner}, {name: partnerAccount}, {name: title}]
        CARD:
          - {name: card}
          - name: cardUse
            flows:
              PURCHASE: [{name: merchant}]
              REFUND: [{name: refundedBy}]
              CASH: [{name: machine}]
        FEE: [{name: reason}]
converter:
  - dataset: transactions
    model: [transaction, {name: operation}, {name: originalCurrency}, {name: rate, type: decimal}]
    rules:
      - {set: rate, expr: "round(amount / originalAmount, 4)"}
      - {set: amount, expr: "if(side = 'debit', -amount, amount)"}
      - {set: account, from: file.account}
      - {set: currency, from: file.currency}
      # The columns of the flows that a row did not take are null.
      - {set: counterparty, expr: "coalesce(partner, merchant, refundedBy)"}
      - {set: description, expr: "join(' ', title, reason, cardUse, card, machine)"}

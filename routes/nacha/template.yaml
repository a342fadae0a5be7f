# A NACHA file of US bank payments. A wrong count or total, or a missing record, refuses the whole file.
tokenizer: {type: fixed, recordLength: 94}  # some banks send no line breaks
parser:
  skip: ['^9{94}$']  # fills the last block of ten lines
  records:
    - name: fileHeader
      occurs: 1
      columns: [{at: 1, is: "1"}]
    - name: batch
      occurs: 1..
      columns:
        - {at: 1, is: "5"}
        - {name: serviceClass, at: 2-4}
        - {name: company, at: 5-20}
        - {name: companyId, at: 41-50}
        - {name: effective, at: 70-75, type: date, format: yyMMdd}
        - {name: originatingBank, at: 80-87}
        - {name: number, at: 88-94, type: integer}
      records:
        - name: entry
          columns:
            - {at: 1, is: "6"}
            # The second digit of the transaction code.
            - {name: way, at: 3, type: enum, values: {credit: [1, 2, 3, 4], debit: [6, 7, 8, 9]}}
            - {name: bank, at: 4-11, type: integer}  # the routing number less its check digit, for the hash
            - {name: routing, at: 4-12}
            - {name: account, at: 13-29}
            - {name: amount, at: 30-39, type: decimal, implied: 2}
            - {name: receiver, at: 55-76}
            - {name: trace, at: 80-94}
          records:
            - {name: addenda, occurs: 0..1, columns: [{at: 1, is: "7"}, {name: text, at: 4-83}]}
        - name: control  # its counts and sums cover this batch
          occurs: 1
          columns:
            - {at: 1, is: "8"}
            - {name: serviceClass, at: 2-4, equals: batch.serviceClass}
            - {name: items, at: 5-10, type: integer, equals: count(entry) + count(addenda)}
            - {name: hash, at: 11-20, type: integer, equals: sum(entry.bank) % 10000000000}
            - {name: debits, at: 21-32, type: decimal, implied: 2, equals: "sum(entry.amount where entry.way = 'debit')"}
            - {name: credits, at: 33-44, type: decimal, implied: 2, equals: "sum(entry.amount where entry.way = 'credit')"}
            - {name: companyId, at: 45-54, equals: batch.companyId}
            - {name: originatingBank, at: 80-87, equals: batch.originatingBank}
            - {name: number, at: 88-94, type: integer, equals: batch.number}
    - name: fileControl
      occurs: 1
      columns:
        - {at: 1, is: "9"}
        - {name: batches, at: 2-7, type: integer, equals: count(batch)}
        - {name: blocks, at: 8-13, type: integer, equals: ceil(count() / 10)}
        - {name: items, at: 14-21, type: integer, equals: sum(control.items)}
        - {name: hash, at: 22-31, type: integer, equals: sum(control.hash) % 10000000000}
        - {name: debits, at: 32-43, type: decimal, implied: 2, equals: sum(control.debits)}
        - {name: credits, at: 44-55, type: decimal, implied: 2, equals: sum(control.credits)}
converter:
  - dataset: payments
    from: entry
    drop: [bank]
    rules:
      - {set: company, from: batch.company}
      - {set: effective, from: batch.effective}
      - {set: note, from: addenda.text}

tokenizer: {type: fixed}
parser:
  records:
    - name: fileHeader
      occurs: 1
      columns:
        - {at: 1, is: H}
        - {name: created, at: 2-9, type: date, format: yyyyMMdd}
        - {name: sender, at: 10-39}
    - name: batch
      occurs: 1..
      columns:
        - {at: 1, is: B}
        - {name: number, at: 2-8, type: integer}
        - {name: originator, at: 9-38}
      records:
        - name: payment
          columns:
            - {at: 1, is: D}
            - {name: id, at: 2-12, type: integer}
            - {name: way, at: 13}
            - {name: account, at: 14-31}
            - {name: party, at: 32-55}
            - {name: amount, at: 56-66, type: decimal, implied: 2}
            - {name: currency, at: 67-69}
            - {name: due, at: 70-77, type: date, format: yyyyMMdd}
            - {name: purpose, at: 78-80, type: integer}
            - {name: reference, at: 81-100}
        - name: batchTrailer
          occurs: 1
          columns:
            - {at: 1, is: T}
            - {name: number, at: 2-8, type: integer, equals: batch.number}
            - {name: payments, at: 9-18, type: integer, equals: count(payment)}
            - {name: debits, at: 19-36, type: decimal, implied: 2, equals: "sum(payment.amount where payment.way = 'D')"}
            - {name: credits, at: 37-54, type: decimal, implied: 2, equals: "sum(payment.amount where payment.way = 'C')"}
    - name: fileTrailer
      occurs: 1
      columns:
        - {at: 1, is: Z}
        - {name: batches, at: 2-8, type: integer, equals: count(batch)}
        - {name: payments, at: 9-18, type: integer, equals: sum(batchTrailer.payments)}
        - {name: debits, at: 19-36, type: decimal, implied: 2, equals: sum(batchTrailer.debits)}
        - {name: credits, at: 37-54, type: decimal, implied: 2, equals: sum(batchTrailer.credits)}
converter:
  - {dataset: rows, from: payment}

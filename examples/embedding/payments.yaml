parser:
  columns:
    - {name: payee, required: true}
    - {name: amount, type: decimal, scale: 2}

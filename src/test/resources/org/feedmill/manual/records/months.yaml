tokenizer: {type: fixed}
parser:
  columns:
    EXAMPLE

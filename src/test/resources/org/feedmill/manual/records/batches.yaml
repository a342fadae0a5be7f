tokenizer: {type: fixed}
parser:
  EXAMPLE
converter: [{dataset: controls, from: control}]

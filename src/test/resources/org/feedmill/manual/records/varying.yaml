parser:
  header: false
  columns:
    EXAMPLE

parser: {columns: [{name: a}]}
EXAMPLE

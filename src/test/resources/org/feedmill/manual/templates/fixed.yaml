EXAMPLE
parser: {columns: [{name: kind, at: 1}, {name: rest, at: 2-94}]}

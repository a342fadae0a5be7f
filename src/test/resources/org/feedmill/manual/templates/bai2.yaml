EXAMPLE
parser: {header: false, columns: [{name: code}, {name: cells, repeat: rest}]}

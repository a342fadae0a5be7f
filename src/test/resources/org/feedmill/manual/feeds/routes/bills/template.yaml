parser: {columns: [{name: source}]}

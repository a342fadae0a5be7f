parser: {columns: [{name: city}, {name: sku}, {name: qty, type: integer}]}
EXAMPLE

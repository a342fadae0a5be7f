parser:
  tables:
    - {name: orders, columns: [{name: id, type: integer, unique: true}, {name: customer}]}
    - {name: lines, columns: [{name: order, type: integer}, {name: sku}, {name: qty, type: integer}]}
output:
  format: xml
  shape: |
    <Orders xmlns:f="urn:feedmill">
      <Order f:each="orders" id="{id}" customer="{customer}" items="{sum(lines.qty)}">
        <Line f:each="lines" f:match="order = id" sku="{sku}">{qty}</Line>
      </Order>
    </Orders>

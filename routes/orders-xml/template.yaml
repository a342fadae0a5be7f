# Orders on one sheet and their lines on another become one XML document, grouped by day. Neither sheet need be sorted.
parser:
  fileValues:
    - {name: supplier, find: 'Supplier:\s*(.+)'}
  tables:
    - name: orders
      columns:
        - {name: id, header: Order no., type: integer, required: true, unique: true}
        - {name: day, header: Order date, type: date, required: true}
        - {name: customer}
        - {name: iban, type: iban}
        - {name: amount, type: decimal, scale: 2}
    - name: lines
      columns:
        - {name: order, header: Order no., type: integer, required: true}
        - {name: article, required: true}
        - {name: quantity, type: integer, min: 1}
        - {name: price, type: decimal, scale: 2}
output:
  format: xml
  indent: true
  shape: |
    <Orders xmlns="urn:example:orders" xmlns:f="urn:feedmill" supplier="{file.supplier}" count="{count(orders)}">
      <Day f:group="orders by day" f:sort="day" date="{day}">
        <Order f:each="orders" id="{id}" amount="{amount}" items="{sum(lines.quantity)}">
          <Customer iban="{iban}">{customer}</Customer>
          <Line f:each="lines" f:match="order = id" quantity="{quantity}" price="{price}">{article}</Line>
        </Order>
      </Day>
    </Orders>
errors: {maxRejected: 0}   # an order with a line missing would have a wrong total

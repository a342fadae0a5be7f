from: file:data/orders-xml/inbox
to: file:data/orders-xml/out
errors: file:data/orders-xml/errors
reports: file:data/orders-xml/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.xlsx # put into the inbox when that is first made; remove this line from a real feed

from: file:data/orders/inbox
to: file:data/orders/out
errors: file:data/orders/errors
reports: file:data/orders/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.xlsx # put into the inbox when that is first made; remove this line from a real feed

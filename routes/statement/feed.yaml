from: file:data/statement/inbox
to: file:data/statement/out
errors: file:data/statement/errors
reports: file:data/statement/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.csv  # put into the inbox when that is first made; remove this line from a real feed

from: file:data/nacha/inbox
to: file:data/nacha/out
errors: file:data/nacha/errors
reports: file:data/nacha/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.ach  # put into the inbox when that is first made; remove this line from a real feed

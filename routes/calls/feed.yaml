from: file:data/calls/inbox
to: file:data/calls/out
errors: file:data/calls/errors
reports: file:data/calls/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.csv  # put into the inbox when that is first made; remove this line from a real feed

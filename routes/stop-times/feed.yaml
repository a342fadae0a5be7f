from: file:data/stop-times/inbox
to: file:data/stop-times/out
errors: file:data/stop-times/errors
reports: file:data/stop-times/reports
settle: 2s          # how long a file must stay unchanged before it is taken
sample: sample.txt  # put into the inbox when that is first made; remove this line from a real feed

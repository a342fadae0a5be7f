# feedmill-warm runs a copy of this feed, so that the JVM learns which classes to cache.
from: file:inbox
to: file:out
errors: file:errors
reports: file:reports
settle: 0s
sample: sample.csv

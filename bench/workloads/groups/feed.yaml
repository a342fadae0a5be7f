from: file:inbox
to: file:out
errors: file:errors
reports: file:reports
settle: 0s

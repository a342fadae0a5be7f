from: file:inbox
to: file:out
EXAMPLE

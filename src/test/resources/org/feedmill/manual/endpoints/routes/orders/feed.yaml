from: file:inbox
EXAMPLE

# What all feeds share. With these variables unset, the console is at http://127.0.0.1:8480/.
console:
  address: "{{env:CONSOLE_ADDRESS:}}"
  port: "{{env:CONSOLE_PORT:}}"
  token: "{{env:CONSOLE_TOKEN:}}"

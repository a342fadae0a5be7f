# Phone bills from a partner's SFTP server become one Kafka message for each call. docker/compose.yaml has the servers.
requires: [SFTP_HOST, SFTP_USER, SFTP_PASSWORD, SFTP_KNOWN_HOSTS, KAFKA]
template: ../calls/template.yaml
from: "sftp://{{env:SFTP_HOST}}:{{env:SFTP_PORT:22}}/inbox?username={{env:SFTP_USER}}&password=RAW({{env:SFTP_PASSWORD}})\
  &knownHostsFile={{env:SFTP_KNOWN_HOSTS}}"
to: kafka:calls?brokers={{env:KAFKA}}
key: source
errors: file:data/sftp-to-kafka/errors
reports: file:data/sftp-to-kafka/reports
settle: 2s

# Feedmill with the servers of its example feeds. It is for trying them out: every port is on loopback, Kafka has no
# authentication, and the passwords have defaults.

services:
  feedmill:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      KAFKA: kafka:19092
      SFTP_HOST: sftp
      SFTP_PORT: "22"
      SFTP_USER: partner
      SFTP_PASSWORD: ${SFTP_PASSWORD:-example}
      SFTP_KNOWN_HOSTS: /known-hosts/known_hosts
      DATABASE: jdbc:postgresql://postgres/feedmill?user=feedmill&password=${POSTGRES_PASSWORD:-example}
      # To reach the console from outside the container, set the address to 0.0.0.0, and a token.
      CONSOLE_ADDRESS: ${CONSOLE_ADDRESS:-}
      CONSOLE_TOKEN: ${CONSOLE_TOKEN:-}
    ports:
      - 127.0.0.1:8480:8480
    volumes:
      - feedmill-data:/var/lib/feedmill/data
      - known-hosts:/known-hosts:ro
    depends_on:
      kafka: {condition: service_healthy}
      postgres: {condition: service_healthy}
      sftp: {condition: service_healthy}
    # Longer than Feedmill gives a running import.
    stop_grace_period: 30s

  kafka:
    image: apache/kafka:4.1.0
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: CONTAINERS
      KAFKA_LISTENERS: CONTROLLER://:9093,CONTAINERS://:19092,HOST://:9092
      KAFKA_ADVERTISED_LISTENERS: CONTAINERS://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CONTROLLER:PLAINTEXT,CONTAINERS:PLAINTEXT,HOST:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      # The defaults need three brokers.
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
    ports:
      - 127.0.0.1:9092:9092
    volumes:
      - kafka-data:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]
      interval: 10s
      timeout: 20s
      retries: 12

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: feedmill
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-example}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres-data:/var/lib/postgresql/data
      - ./postgres/calls.sql:/docker-entrypoint-initdb.d/calls.sql:ro
    healthcheck:
      # Over TCP, which opens only when the table has been made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=feedmill]
      interval: 5s
      retries: 12

  sftp:
    build: sftp
    environment:
      SFTP_PASSWORD: ${SFTP_PASSWORD:-example}
    ports:
      - 127.0.0.1:2222:22
    volumes:
      - sftp-inbox:/srv/sftp/inbox
      - sftp-host-key:/host-key
      - known-hosts:/known-hosts
    healthcheck:
      test: [CMD-SHELL, ssh-keyscan -t ed25519 127.0.0.1 | grep -q ssh-ed25519]
      interval: 5s
      retries: 12

volumes:
  feedmill-data:
  kafka-data:
  known-hosts:
  postgres-data:
  sftp-host-key:
  sftp-inbox:

package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.feedmill.sink.Headers;

/** The last record of a transaction. It can be read as committed only if all of them can. */
record KafkaWitness(TopicPartition partition, long offset, String recordId) {
    static KafkaWitness parse(String token) {
        String[] parts = token.split(" ", 4);
        return new KafkaWitness(
                new TopicPartition(parts[0], Integer.parseInt(parts[1])), Long.parseLong(parts[2]), parts[3]);
    }

    /** As the ledger stores it. */
    String token() {
        return topic() + " " + partition.partition() + " " + offset + " " + recordId;
    }

    String topic() {
        return partition.topic();
    }

    boolean is(ConsumerRecord<byte[], byte[]> record) {
        Header id = record.headers().lastHeader(Headers.RECORD_ID);
        return record.offset() == offset && id != null && recordId.equals(new String(id.value(), UTF_8));
    }
}

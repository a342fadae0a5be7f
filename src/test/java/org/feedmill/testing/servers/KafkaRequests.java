package org.feedmill.testing.servers;

import java.nio.ByteBuffer;
import org.apache.kafka.common.message.EndTxnRequestData;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ByteBufferAccessor;
import org.apache.kafka.common.requests.RequestHeader;

/** Recognises requests in the bytes that a Kafka client sends. */
final class KafkaRequests {
    private KafkaRequests() {}

    /** Whether the bytes are one EndTxn request that commits. A producer sends it only after all else is answered. */
    static boolean isCommit(byte[] bytes) {
        ByteBuffer request = ByteBuffer.wrap(bytes);
        boolean isEndTxn = bytes.length > Integer.BYTES + Short.BYTES
                && request.getInt() == request.remaining()
                && request.getShort(Integer.BYTES) == ApiKeys.END_TXN.id;
        if (!isEndTxn) {
            return false;
        }
        short version = RequestHeader.parse(request).apiVersion();
        return new EndTxnRequestData(new ByteBufferAccessor(request), version).committed();
    }
}

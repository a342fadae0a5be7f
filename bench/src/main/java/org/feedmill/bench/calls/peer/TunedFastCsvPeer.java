package org.feedmill.bench.calls.peer;

import java.io.IOException;
import org.feedmill.bench.peer.HandParsedDates;

/** {@link FastCsvPeer} with datetimes parsed by hand. */
public final class TunedFastCsvPeer {
    private TunedFastCsvPeer() {}

    public static void main(String[] args) throws IOException {
        FastCsvPeer.convert(args, HandParsedDates::toIsoDatetime);
    }
}

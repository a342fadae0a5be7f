package org.feedmill.bench.calls.peer;

import java.io.IOException;

/** {@link FastCsvPeer} with datetimes parsed by hand. */
public final class TunedFastCsvPeer {
    private TunedFastCsvPeer() {}

    public static void main(String[] args) throws IOException {
        FastCsvPeer.convert(args, HandParsedDatetime::toIso);
    }
}

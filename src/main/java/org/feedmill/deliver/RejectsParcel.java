package org.feedmill.deliver;

import java.nio.file.Path;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.Type;
import org.feedmill.sink.Parcel;
import org.feedmill.write.Messages;

/** The rejected rows as they came, which are a file to mend and not records. */
record RejectsParcel(Report report, Path document) implements Parcel {

    @Override
    public String name() {
        return "rejects";
    }

    @Override
    public boolean hasRecords() {
        return false;
    }

    @Override
    public void forEachMessage(Messages.Taker taker) {
        throw new UnsupportedOperationException("Rejects go only to sinks that take files");
    }

    @Override
    public Map<String, Type> fields() {
        return Map.of();
    }

    @Override
    public void forEachRow(RowTaker taker) {
        throw new UnsupportedOperationException("Rejects go only to sinks that take files");
    }
}

package org.feedmill.sink;

import java.util.List;

/** The names of what each message carries. */
public final class Headers {
    public static final String IMPORT_ID = "FeedmillImportId";
    public static final String DATASET = "FeedmillDataset";
    public static final String FILE_NAME = "FeedmillFileName";
    public static final String RECORD_ID = "FeedmillRecordId";
    public static final List<String> OF_RECORDS = List.of(IMPORT_ID, DATASET, FILE_NAME, RECORD_ID);

    /** These two are on an exchange that has been through a {@code feedmill:} endpoint. */
    public static final String STATUS = "FeedmillStatus";

    public static final String REPORT = "FeedmillReport";

    private Headers() {}
}

package org.feedmill.shape;

import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.feedmill.config.Sheet;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.value.Value;
import org.feedmill.write.Document;

/**
 * What one pass over a file has left for shapes.
 *
 * @param stores gives the rows that were kept for a document
 * @param fileValues by name
 * @param sheets gives the sheet of the record with an ordinal
 * @param heartbeat is run now and then, and may cancel the import
 */
public record Material(
        Function<Document, RowStore> stores,
        Map<String, Value> fileValues,
        Instant received,
        LongFunction<Sheet> sheets,
        SpillSpace space,
        Rejections rejections,
        Runnable heartbeat) {}

package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.feedmill.convert.Dataset;
import org.feedmill.spill.LongList;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.template.Plan;
import org.feedmill.template.ReferenceFile;
import org.feedmill.tree.Kind;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.write.Document;

/** Converts the datasets that are from a reference file. Their rows are not the input's, so they count in no tally. */
record ReferenceRows(Job job, Map<Dataset, RowStore> tables, Spool spool) {
    private static final int MOST_IN_HEAP = 1 << 20;

    void write(Plan plan) throws IOException {
        for (int place = 0; place < plan.documents().size(); place++) {
            Document document = plan.documents().get(place);
            for (ReferenceFile file : plan.references()) {
                if (file.rows().equals(document.dataset().reference())) {
                    write(file, document, spool.documents().get(place));
                }
            }
        }
    }

    private void write(ReferenceFile file, Document document, DocumentFile out) throws IOException {
        Dataset dataset = document.dataset();
        Kind kind = dataset.source();
        Value[] row = job.facts().newRow(dataset.tree());
        dataset.attach(tables, row);
        row[kind.ordinalSlot()].setInteger(0);
        RowStore store = requireNonNull(tables.get(file.rows()));
        List<Field> stored = new ArrayList<>();
        kind.columns().forEach((name, column) -> stored.add(column.asField(name)));
        stored.add(kind.line().asField("line"));
        LongConsumer loader = store.loader(stored, row);
        Faults faults = new Faults();
        try (EncodedRows encoded =
                new EncodedRows(document, row, faults, new SpillBuffer(spool.folder(), MOST_IN_HEAP))) {
            Dataset.Conversion conversion = dataset.bind(row, faults, encoded::encode);
            LongList addresses = store.addresses();
            for (long index = 0; index < addresses.size(); index++) {
                loader.accept(addresses.get(index));
                row[kind.index().slot()].setInteger(index + 1);
                encoded.startBatch(1);
                conversion.convert();
                if (!faults.rowIsSound()) {
                    throw file.error("has a row on line " + row[kind.line().slot()].number() + " that '"
                            + dataset.name() + "' cannot take: "
                            + faults.all().getFirst().error().message());
                }
                encoded.endRow(0, true);
                encoded.appendTo(out, 0, 1);
            }
        }
    }
}

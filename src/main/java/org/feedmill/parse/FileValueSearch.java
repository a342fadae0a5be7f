package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** Looks for the file's values in the lines above its data. */
final class FileValueSearch {
    private static final FileValue.Found NOTHING = new FileValue.Found(0, "");

    private final List<FileValue> values;

    /** The first find for each value since the last data row. */
    private final FileValue.@Nullable Found[] finds;

    private List<FileValue.Found> settled = List.of();
    private boolean isOpen;

    FileValueSearch(List<FileValue> values, String fileName) {
        this.values = values;
        this.finds = values.stream().map(value -> value.findInName(fileName)).toArray(FileValue.Found[]::new);
        this.isOpen = !values.isEmpty();
    }

    /** Looks at a skipped row. Once there has been data, only the titles of a later block count. */
    void see(RawBatch raw, int row, SkipReason reason) {
        if (settled.isEmpty() || reason == SkipReason.OUTSIDE_TABLE) {
            for (int i = 0; i < finds.length; i++) {
                finds[i] = finds[i] != null ? finds[i] : values.get(i).findIn(raw, row);
                isOpen = true;
            }
        }
    }

    /** Requires that the values have been found, and that the block that now begins states no others. */
    void beforeData() {
        if (!isOpen) {
            return;
        }
        List<FileValue.Found> all = new ArrayList<>();
        for (int i = 0; i < finds.length; i++) {
            FileValue.Found find = finds[i];
            if (settled.isEmpty() && find == null && !values.get(i).mayLack()) {
                throw values.get(i).notFound();
            }
            if (!settled.isEmpty()
                    && find != null
                    && !find.text().strip().equals(settled.get(i).text().strip())) {
                throw values.get(i).differs(settled.get(i), find);
            }
            all.add(find != null ? find : NOTHING);
        }
        settled = settled.isEmpty() ? List.copyOf(all) : settled;
        Arrays.fill(finds, null);
        isOpen = false;
    }

    void endFile() {
        if (settled.isEmpty()) {
            beforeData();
        }
    }

    /** The text of each value, or none before the first data row. */
    List<FileValue.Found> found() {
        return settled;
    }
}

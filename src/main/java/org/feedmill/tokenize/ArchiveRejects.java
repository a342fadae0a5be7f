package org.feedmill.tokenize;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.feedmill.config.Sheet;
import org.feedmill.unpack.Archive;
import org.jspecify.annotations.Nullable;

/** The rejects of an archive of sheets: an archive, with an entry for each that has any. */
final class ArchiveRejects implements RejectsWriter {
    private final ZipOutputStream zip;
    private final Function<Sheet, Opener> formats;
    private final Set<String> names = new HashSet<>();
    private Sheet sheet = Sheet.NONE;
    private @Nullable RejectsWriter entry;

    ArchiveRejects(OutputStream out, Function<Sheet, Opener> formats) {
        this.zip = new ZipOutputStream(out);
        this.formats = formats;
    }

    @Override
    public void write(Preamble preamble, RawBatch batch, int row) throws IOException {
        if (entry == null || !batch.sheet().equals(sheet)) {
            IOUtils.close(entry);
            sheet = batch.sheet();
            zip.putNextEntry(Archive.newEntry(freeName(requireNonNull(sheet.name()))));
            entry = formats.apply(sheet).open(CloseShieldOutputStream.wrap(zip));
        }
        entry.write(preamble, batch, row);
    }

    /** Whoever unpacks the rejects must not be led out of their folder by a sender's name. */
    private String freeName(String path) {
        String name = Arrays.stream(path.replaceFirst("(?i)\\.gz$", "").split("/"))
                .filter(part -> !part.matches("\\.*"))
                .map(Archive::harmless)
                .collect(Collectors.joining("/"));
        while (!names.add(name)) {
            name = sheet.number() + "/" + name;
        }
        return name;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(entry, zip);
    }
}

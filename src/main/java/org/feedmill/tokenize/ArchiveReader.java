package org.feedmill.tokenize;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.io.IOUtils;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.unpack.Archive;
import org.feedmill.unpack.Input;
import org.jspecify.annotations.Nullable;

/** One pass over a zip archive whose entries are its sheets. Each is text, with a separator of its own. */
final class ArchiveReader implements RowReader {
    /** Starts to read one entry. */
    interface Opener {
        RowReader open(Input entry) throws IOException;
    }

    private record Entry(Sheet sheet, ZipArchiveEntry packed) {}

    private final Archive archive;
    private final Input input;
    private final Opener opener;
    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final List<Sheet> unread = new ArrayList<>();

    /** The threads that write rejects look here for how their rows' entry is written. */
    private final Map<Sheet, RejectsWriter.Opener> formats = new ConcurrentHashMap<>();

    private Sheet sheet = Sheet.NONE;
    private @Nullable Input entry;
    private @Nullable RowReader reader;
    private boolean finished;

    ArchiveReader(Archive archive, Input input, SheetChoice choice, Opener opener) throws IOException {
        this.archive = archive;
        this.input = input;
        this.opener = opener;
        Set<String> names = new HashSet<>();
        for (ZipArchiveEntry packed : archive.files()) {
            Sheet named = new Sheet(names.size(), Archive.path(packed), Sheet.Form.TEXT);
            if (!names.add(Archive.path(packed))) {
                throw Refusal.badFile(
                        "The archive has two entries named '" + named.name() + "'. Have it packed again with one.");
            }
            if (choice.takesOthers() || choice.names(named)) {
                waiting.add(new Entry(named, packed));
            } else {
                archive.verify(packed);
                unread.add(named);
            }
        }
        choice.names().forEach(this::requireOneNamed);
        input.closing(() -> IOUtils.close(entry));
    }

    /** An old copy beside an entry would double its rows. */
    private void requireOneNamed(String name) {
        List<Entry> named = waiting.stream()
                .filter(it -> SheetChoice.isNamed(it.sheet, name))
                .toList();
        if (named.size() > 1) {
            throw Refusal.badFile("The sheet '" + name + "' may be '"
                    + named.getFirst().sheet.name() + "' or '"
                    + named.get(1).sheet.name()
                    + "'. Have the archive packed with one, or name it in full after a slash: /"
                    + named.getFirst().sheet.name());
        }
    }

    @Override
    public boolean read(RawBatch batch) throws IOException {
        if (waiting.isEmpty()) {
            batch.endBlock();
            return false;
        }
        try {
            reader = reader != null && !finished ? reader : open(waiting.element());
            if (!reader.read(batch)) {
                IOUtils.close(entry);
                input.checkOnRefusal(null);
                waiting.remove();
                finished = true;
            }
        } catch (Refusal refusal) {
            throw refusal.in(sheet);
        } finally {
            batch.setSheet(sheet);
        }
        return !waiting.isEmpty();
    }

    private RowReader open(Entry next) throws IOException {
        finished = false;
        sheet = next.sheet;
        InputStream bytes = archive.open(next.packed);
        entry = input.inner(bytes);
        input.checkOnRefusal(entry.closing(bytes));
        RowReader opened = opener.open(entry);
        sheet = new Sheet(sheet.number(), sheet.name(), Sheet.Form.ofText(opened.cellSeparator()));
        formats.put(sheet, opened.rejects());
        return opened;
    }

    @Override
    public Optional<String> cellSeparator() {
        return Optional.empty();
    }

    @Override
    public boolean hasUnusedSeparator(RawBatch batch, int row) {
        return reader != null && reader.hasUnusedSeparator(batch, row);
    }

    @Override
    public boolean lacksRecordLength() {
        return reader != null && reader.lacksRecordLength();
    }

    @Override
    public RejectsWriter.Opener rejects() {
        return out -> new ArchiveRejects(out, where -> requireNonNull(formats.get(where)));
    }

    @Override
    public Optional<String> rejectsExtension() {
        return Optional.of(Tokenizers.ARCHIVE_REJECTS);
    }

    @Override
    public List<Sheet> unreadSheets() {
        return unread;
    }
}

package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RejectsWriter;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.write.Document;
import org.feedmill.write.ErrorReader;
import org.feedmill.write.ErrorWriter;
import org.feedmill.write.Output;
import org.feedmill.write.ReportWriter;
import org.jspecify.annotations.Nullable;

/** The files that one pass writes, and that nobody sees before the verdict. Errors and rejects appear only if needed. */
final class Spool implements Closeable {
    private static final String ERRORS = "errors.ndjson";
    private static final String REJECTS = "rejects.";
    private static final String REPORT = "report.json";
    private static final int BUFFER_SIZE = 16 << 10;

    private final Path folder;
    private final String fileName;
    private final Plan plan;
    private final Map<Document, RowStore> stores = new HashMap<>();
    private final List<DocumentFile> documents = new ArrayList<>();
    private @Nullable ErrorWriter errors;
    private @Nullable RejectsWriter rejects;
    private @Nullable Path rejectsFile;
    private boolean closed;

    Spool(Path folder, String fileName, Plan plan, SpillSpace space) {
        this.folder = folder;
        this.fileName = fileName;
        this.plan = plan;
        for (Document document : plan.documents()) {
            if (document.kept() != null) {
                stores.put(document, new RowStore(space, document.kept()));
            }
        }
    }

    static List<String> possibleNames(String fileName, List<Output> outputs) {
        return Stream.concat(
                        outputs.stream().map(Output::fileName),
                        Stream.of(
                                ERRORS,
                                REJECTS + FileNames.extension(fileName),
                                REJECTS + Tokenizers.WORKBOOK_REJECTS,
                                REJECTS + Tokenizers.ARCHIVE_REJECTS,
                                REPORT))
                .distinct()
                .toList();
    }

    List<DocumentFile> documents() throws IOException {
        while (documents.size() < plan.documents().size()) {
            Document document = plan.documents().get(documents.size());
            documents.add(new DocumentFile(
                    document, document.kept() != null ? store(document) : create(document.fileName())));
        }
        return documents;
    }

    /** The rows of a document that is kept. */
    RowStore store(Document document) {
        return requireNonNull(stores.get(document));
    }

    void addError(ImportError error) throws IOException {
        if (errors == null) {
            errors = new ErrorWriter(create(ERRORS), fileName);
        }
        errors.write(error);
    }

    /** Adds the causes of a refusal, each at its line among the rows' errors. One that has no line comes last. */
    void addCauses(List<ImportError> causes, Comparator<ImportError> fileOrder) throws IOException {
        Deque<ImportError> left = causes.stream()
                .filter(cause -> cause.line() > 0)
                .sorted(fileOrder)
                .collect(Collectors.toCollection(ArrayDeque::new));
        if (errors != null && !left.isEmpty()) {
            errors.close();
            errors = null;
            Path ofRows = Files.move(folder.resolve(ERRORS), folder.resolve("errors of rows"));
            try (ErrorReader reader = new ErrorReader(ofRows)) {
                for (ImportError error = reader.next(); error != null; error = reader.next()) {
                    while (!left.isEmpty() && fileOrder.compare(left.getFirst(), error) < 0) {
                        addError(left.removeFirst());
                    }
                    addError(error);
                }
            }
            Files.delete(ofRows);
        }
        causes.stream().filter(cause -> cause.line() <= 0).forEach(left::add);
        for (ImportError cause : left) {
            addError(cause);
        }
    }

    RejectsWriter rejects(RowReader reader) throws IOException {
        if (rejects == null) {
            String name = REJECTS + reader.rejectsExtension().orElseGet(() -> FileNames.extension(fileName));
            rejectsFile = folder.resolve(name);
            rejects = reader.rejects().open(create(name));
        }
        return rejects;
    }

    Path folder() {
        return folder;
    }

    /** Closes the files and adds the report. A refused file's datasets go, unless they are to be looked at. */
    Outcome finish(Report report, Tally tally, boolean keepsRefusedRows, List<String> referenceHashes)
            throws IOException {
        close();
        List<Path> datasets = new ArrayList<>();
        for (Output output : plan.outputs()) {
            if (report.status() == Status.REFUSED && !keepsRefusedRows) {
                Files.deleteIfExists(folder.resolve(output.fileName()));
            } else {
                datasets.add(folder.resolve(output.fileName()));
            }
        }
        ReportWriter.write(report, create(REPORT));
        return new Outcome(
                report,
                datasets,
                Optional.ofNullable(errors).map(_ -> folder.resolve(ERRORS)),
                Optional.ofNullable(rejectsFile),
                folder.resolve(REPORT),
                !tally.isCutShort,
                referenceHashes,
                tally.shownRejects,
                tally.causes);
    }

    /** Empties the folder for another pass. */
    void discard() throws IOException {
        close();
        for (String name : possibleNames(fileName, plan.outputs())) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    OutputStream create(String name) throws IOException {
        return new BufferedOutputStream(
                Files.newOutputStream(folder.resolve(name), StandardOpenOption.CREATE_NEW), BUFFER_SIZE);
    }

    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        List<@Nullable Closeable> open = new ArrayList<>(documents);
        open.add(errors);
        open.add(rejects);
        IOUtils.close(open.toArray(Closeable[]::new));
    }
}

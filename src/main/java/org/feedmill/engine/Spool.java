package org.feedmill.engine;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.tokenize.RejectsWriter;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tokenize.Tokenizers;
import org.feedmill.write.Document;
import org.feedmill.write.ErrorReader;
import org.feedmill.write.ErrorWriter;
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
    private final List<Document> plannedDocuments;
    private final List<DocumentFile> documents = new ArrayList<>();
    private @Nullable ErrorWriter errors;
    private @Nullable RejectsWriter rejects;
    private @Nullable Path rejectsFile;
    private boolean closed;

    Spool(Path folder, String fileName, List<Document> plannedDocuments) {
        this.folder = folder;
        this.fileName = fileName;
        this.plannedDocuments = plannedDocuments;
    }

    static List<String> possibleNames(String fileName, List<Document> documents) {
        return Stream.concat(
                        documents.stream().map(Document::fileName),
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
        while (documents.size() < plannedDocuments.size()) {
            Document document = plannedDocuments.get(documents.size());
            documents.add(new DocumentFile(document, create(document.fileName())));
        }
        return documents;
    }

    void addError(ImportError error) throws IOException {
        if (errors == null) {
            errors = new ErrorWriter(create(ERRORS), fileName);
        }
        errors.write(error);
    }

    /** Adds the causes of a refusal. A wrong total goes to its line among the rows' errors, and any other cause last. */
    void addCauses(List<ImportError> causes) throws IOException {
        Deque<ImportError> left = new ArrayDeque<>(causes);
        if (errors != null && isWrongTotal(left.peek())) {
            errors.close();
            errors = null;
            Path ofRows = Files.move(folder.resolve(ERRORS), folder.resolve("errors of rows"));
            try (ErrorReader reader = new ErrorReader(ofRows)) {
                for (ImportError error = reader.next(); error != null; error = reader.next()) {
                    while (isWrongTotal(left.peek())
                            && left.getFirst().line() < error.line()
                            && Objects.equals(left.getFirst().table(), error.table())) {
                        addError(left.removeFirst());
                    }
                    addError(error);
                }
            }
            Files.delete(ofRows);
        }
        for (ImportError cause : left) {
            addError(cause);
        }
    }

    private static boolean isWrongTotal(@Nullable ImportError cause) {
        return cause != null && cause.code() == ErrorCode.TOTAL_MISMATCH;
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
    Outcome finish(Report report, boolean isComplete, boolean keepsRefusedRows) throws IOException {
        close();
        List<Path> datasets = new ArrayList<>();
        for (Document document : plannedDocuments) {
            if (report.status() == Status.REFUSED && !keepsRefusedRows) {
                Files.deleteIfExists(folder.resolve(document.fileName()));
            } else {
                datasets.add(folder.resolve(document.fileName()));
            }
        }
        ReportWriter.write(report, create(REPORT));
        return new Outcome(
                report,
                datasets,
                Optional.ofNullable(errors).map(written -> folder.resolve(ERRORS)),
                Optional.ofNullable(rejectsFile),
                folder.resolve(REPORT),
                isComplete);
    }

    /** Empties the folder for another pass. */
    void discard() throws IOException {
        close();
        for (String name : possibleNames(fileName, plannedDocuments)) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    private OutputStream create(String name) throws IOException {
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

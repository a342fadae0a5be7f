package org.feedmill;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;
import org.feedmill.engine.Entries;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;
import org.feedmill.engine.StreamCopy;
import org.feedmill.parse.FileFacts;
import org.feedmill.tokenize.Tokenizer;
import org.jspecify.annotations.Nullable;

/** What a process has been given to read, made into a file that every stage can read again. */
final class ProcessInput {
    static final String NONE_GIVEN = "There is no input. Give a file or a stream.";

    private final Workspace workspace;
    private @Nullable FileFacts facts;
    private @Nullable Path file;
    private @Nullable InputStream unread;
    private @Nullable Refusal givenUp;
    private @Nullable String pickedEntry;

    private List<Job> unpacked = List.of();

    /** An input that is yet to be given. */
    ProcessInput(Workspace workspace) {
        this.workspace = workspace;
    }

    static ProcessInput ofFile(Workspace workspace, Path file) {
        ProcessInput input = named(workspace, String.valueOf(file.getFileName()));
        input.file = file;
        return input;
    }

    static ProcessInput ofStream(Workspace workspace, InputStream stream, String fileName) {
        ProcessInput input = named(workspace, fileName);
        input.unread = stream;
        return input;
    }

    private static ProcessInput named(Workspace workspace, String fileName) {
        ProcessInput input = new ProcessInput(workspace);
        input.facts = Job.factsOf(fileName, ImportIds.next());
        return input;
    }

    boolean isGiven() {
        return facts != null;
    }

    /** Another template may take an archive apart in another way. */
    void forgetUnpacked() {
        unpacked = List.of();
    }

    /** None, unless it is an archive that the template takes apart. */
    List<String> entries(Template template, ProgressMonitor monitor) {
        return namesOf(parts(template, monitor));
    }

    void pick(String entry, Template template, ProgressMonitor monitor) {
        List<String> entries = entries(template, monitor);
        if (!entries.contains(entry)) {
            throw new IllegalArgumentException(Names.unknown("entry", entry, entries));
        }
        pickedEntry = entry;
    }

    /** What the stages read: the file, or its only entry, or the one that was picked. */
    Job job(Template template, ProgressMonitor monitor) {
        List<Job> parts = parts(template, monitor);
        if (parts.size() == 1) {
            return parts.getFirst();
        }
        int picked = pickedEntry == null ? -1 : namesOf(parts).indexOf(pickedEntry);
        return picked >= 0
                ? parts.get(picked)
                : whole(template, monitor)
                        .refusedFor(
                                Refusal.badFile(
                                        "The archive holds " + parts.size()
                                                + " files, each an import of its own. Pick one with ImportProcess.entry, or set tokenizer.zip to sheets."));
    }

    /** The file as it was given, or the copy of a stream, once a job has been made of it. */
    Path file() {
        return requireNonNull(file);
    }

    private static List<String> namesOf(List<Job> parts) {
        return parts.stream()
                .flatMap(part -> Stream.ofNullable(part.entry()))
                .map(entry -> entry.origin().entry())
                .toList();
    }

    /** An archive is unpacked once for all stages. Any other file is looked at anew, since it may have changed. */
    private List<Job> parts(Template template, ProgressMonitor monitor) {
        Job whole = whole(template, monitor);
        if (!unpacked.isEmpty()) {
            return unpacked;
        }
        return workspace.inNewFolder(folder -> {
            List<Job> parts = Entries.of(whole, template.tokenizer(), template.limits(), folder);
            if (parts.getFirst().entry() == null) {
                Files.delete(folder);
            } else {
                unpacked = parts;
            }
            return parts;
        });
    }

    private Job whole(Template template, ProgressMonitor monitor) {
        workspace.requireOpen();
        FileFacts known = facts;
        if (known == null) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, NONE_GIVEN);
        }
        if (file == null || unread != null || !Files.isRegularFile(file)) {
            file = copy(known, template, monitor);
        }
        Job whole = Job.of(file, known, monitor);
        return givenUp == null ? whole : whole.refusedFor(givenUp);
    }

    /** A stream or a pipe can be read only once, so a stream that has failed halfway is no input any more. */
    private Path copy(FileFacts known, Template template, ProgressMonitor monitor) {
        Tokenizer tokenizer = template.tokenizer();
        InputStream stream = unread;
        unread = null;
        facts = stream == null ? known : null;
        try (InputStream in = stream != null ? CloseShieldInputStream.wrap(stream) : Files.newInputStream(file())) {
            Path copy = givenUp == null ? workspace.newFolder().resolve("input") : file();
            givenUp = StreamCopy.write(in, Job.of(copy, known, monitor), tokenizer, template.limits())
                    .refusal();
            // A mended template may want the rest.
            unread = givenUp == null ? null : stream;
            facts = known;
            return copy;
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot read " + known.name(), e);
        }
    }
}

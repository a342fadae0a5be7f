package org.feedmill;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Entries;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.engine.Replacements;
import org.feedmill.engine.ResultFolder;
import org.feedmill.engine.RowCheck;
import org.feedmill.parse.FileFacts;
import org.feedmill.parse.TableJudge;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.SavedText;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.WidthJudge;
import org.jspecify.annotations.Nullable;

/**
 * One file on its way through tokenizer, parser and converter, from plain Java.
 *
 * <pre>{@code
 * try (ImportProcess process = new ImportProcess().template(Template.load(template)).file(file)) {
 *     Datasets result = process.convert();
 *     result.rows("calls").forEach(row -> ...);
 *     result.errors().forEach(error -> ...);
 * }
 * }</pre>
 *
 * <p>Each stage reads the file from its start, through the stages before it, and needs no more memory for a large file than
 * for a small one: its results wait in the system's temporary folder until the process is closed. Bad data is a result. A
 * {@link FeedmillException} means that a stage could not run.
 *
 * <p>A process is for one thread at a time. Its settings may be changed between stages.
 */
public final class ImportProcess implements AutoCloseable {
    private final Workspace workspace = new Workspace();
    private Template template = Template.EMPTY;
    private @Nullable Path file;
    private @Nullable InputStream unread;
    private @Nullable FileFacts facts;
    private @Nullable String entry;
    private List<Job> parts = List.of();
    private long rowLimit = Job.ALL_ROWS;
    private ProgressMonitor monitor = progress -> true;

    /** A process with no input and no template yet. */
    public ImportProcess() {}

    /** Takes a file as the input. */
    public ImportProcess file(Path input) {
        return input(input, null, String.valueOf(input.getFileName()));
    }

    /**
     * Takes a stream as the input. The first stage to run copies it to disk, and leaves it open.
     *
     * @param fileName what errors, the report and {@code file.name} call it
     */
    public ImportProcess stream(InputStream input, String fileName) {
        if (fileName.isEmpty() || fileName.contains("/") || fileName.contains("\\")) {
            throw new IllegalArgumentException("'" + fileName + "' is not a file's name with no folder");
        }
        return input(null, input, fileName);
    }

    /**
     * Takes text as the input, as if it had been saved in the encoding of the template given so far.
     *
     * @param fileName as for {@link #stream}
     * @throws FeedmillException of kind {@code SOURCE} if that encoding lacks one of its characters
     */
    public ImportProcess text(String input, String fileName) {
        return stream(SavedText.of(input, template.encoding(), fileName), fileName);
    }

    private ImportProcess input(@Nullable Path newFile, @Nullable InputStream stream, String fileName) {
        file = newFile;
        entry = null;
        parts = List.of();
        unread = stream;
        facts = Job.factsOf(fileName, ImportIds.next());
        return this;
    }

    /** Takes a whole template, in place of any sections given so far. */
    public ImportProcess template(Template whole) {
        template = whole;
        parts = List.of();
        return this;
    }

    /**
     * Takes the YAML of a template's {@code tokenizer} section, such as <code>{encoding: windows-1250}</code>.
     *
     * @throws FeedmillException of kind {@code TEMPLATE} if it is not YAML; {@link #lacks} tells of other mistakes
     */
    public ImportProcess tokenizer(String yaml) {
        return template(template.with("tokenizer", yaml));
    }

    /** Takes the YAML of a template's {@code parser} section, as {@link #tokenizer} does. */
    public ImportProcess parser(String yaml) {
        return template(template.with("parser", yaml));
    }

    /** Takes the YAML of a template's {@code converter} section, as {@link #tokenizer} does. */
    public ImportProcess converter(String yaml) {
        return template(template.with("converter", yaml));
    }

    /**
     * The files in the input, each as the archive names it, if that is a zip archive whose entries are imports of their own. It is
     * empty for any other input, and for a damaged archive, which each stage then refuses.
     */
    public List<String> entries() {
        return parts().stream()
                .flatMap(part -> Stream.ofNullable(part.entry()))
                .map(it -> it.origin().entry())
                .toList();
    }

    /**
     * Picks the one of the {@link #entries()} that the stages read. An archive of just one file needs no such choice.
     *
     * @throws IllegalArgumentException if there is no such entry
     */
    public ImportProcess entry(String name) {
        if (!entries().contains(name)) {
            throw new IllegalArgumentException(Names.unknown("entry", name, entries()));
        }
        entry = name;
        return this;
    }

    /** Has each stage stop after so many rows: raw rows for the tokenizer, and accepted or rejected records for the others. */
    public ImportProcess rowLimit(long rows) {
        rowLimit = requireRows(rows);
        return this;
    }

    /** Takes the monitor that hears of each stage's progress, and may cancel it. */
    public ImportProcess monitor(ProgressMonitor newMonitor) {
        monitor = newMonitor;
        return this;
    }

    /** What a stage still lacks, a sentence for each: the input, the parser, or the mending of a section. Empty if it can run. */
    public List<String> lacks(Stage stage) {
        List<String> lacking = new ArrayList<>();
        if (facts == null) {
            lacking.add("There is no input. Give a file or a stream.");
        }
        try {
            if (stage == Stage.TOKENIZE) {
                template.tokenizer();
            } else {
                template.plan(stage);
            }
        } catch (FeedmillException mistake) {
            lacking.add(String.valueOf(mistake.getMessage()));
        }
        return List.copyOf(lacking);
    }

    /** Whether {@link #tokenize()} lacks nothing. It needs only an input. */
    public boolean canTokenize() {
        return lacks(Stage.TOKENIZE).isEmpty();
    }

    /** Whether {@link #parse()} lacks nothing. It needs a parser too. */
    public boolean canParse() {
        return lacks(Stage.PARSE).isEmpty();
    }

    /** Whether {@link #convert()} lacks nothing. With no converter, each table or record is a dataset. */
    public boolean canConvert() {
        return lacks(Stage.CONVERT).isEmpty();
    }

    /** Cuts the input into raw rows. With no parser to go by, the separator is the one that gives the most even rows. */
    public RawRows tokenize() {
        return workspace.inNewFolder(folder -> tokenize(rowLimit, folder));
    }

    /** Reads the input into typed records, as if the template had no converter. */
    public Datasets parse() {
        return workspace.inNewFolder(folder -> run(Stage.PARSE, rowLimit, Job.Showing.NOTHING, folder));
    }

    /** Reads the input into the template's datasets. */
    public Datasets convert() {
        return workspace.inNewFolder(folder -> run(Stage.CONVERT, rowLimit, Job.Showing.NOTHING, folder));
    }

    /**
     * Writes the datasets in the template's output format into a folder, with the errors, rejects and report, just as {@code
     * feedmill convert -o} does. It reads the whole input, whatever the row limit.
     */
    public Report convertTo(Path folder) {
        Engine engine = new Engine(template.plan(Stage.CONVERT));
        ResultFolder results = new ResultFolder(folder, engine);
        Job job = job(Job.ALL_ROWS, Job.Showing.NOTHING);
        requireNo(results.clashAmong(List.of(requireNonNull(file))));
        try {
            Path spool = Files.createTempDirectory(results.scratchParent(), ".feedmill-");
            try {
                Outcome outcome = engine.run(job, spool);
                requireNo(results.publish(requireNonNull(file), List.of(outcome)));
                return outcome.report();
            } finally {
                FileUtils.deleteQuietly(spool.toFile());
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + folder, e);
        }
    }

    /** A stage's first rows as text, with their faults. It reads on only for a total that a rule needs, or the proof that a value does. */
    public Preview preview(Stage stage, int rows) {
        requireRows(rows);
        return workspace.inNewFolder(folder -> {
            Preview preview = stage == Stage.TOKENIZE
                    ? tokenize(rows, folder).preview()
                    : run(stage, rows, Job.Showing.ALL_ROWS, folder).preview(rows);
            FileUtils.deleteQuietly(folder.toFile());
            return preview;
        });
    }

    /**
     * Checks a single row that goes by position, with no input: its cells, and its rules. What depends on other rows, such as
     * {@code unique}, order, totals and the proof for a value with two readings, is not checked.
     *
     * @param cells for a fixed-width record, just its text
     * @return its faults, with line 0; none if it is good
     * @throws IllegalArgumentException if the template finds its columns by heading
     */
    public List<ImportError> check(List<String> cells) {
        return RowCheck.errors(template.plan(Stage.CONVERT), null, cells);
    }

    /** Checks a single row under its header, as {@link #check(List)} does. */
    public List<ImportError> check(List<String> header, List<String> cells) {
        return RowCheck.errors(template.plan(Stage.CONVERT), header, cells);
    }

    /** Deletes the results of every stage. */
    @Override
    public void close() {
        workspace.close();
    }

    private static void requireNo(Optional<String> clash) {
        if (clash.isPresent()) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, clash.get());
        }
    }

    private static long requireRows(long rows) {
        if (rows < 0) {
            throw new IllegalArgumentException("A number of rows cannot be " + rows);
        }
        return rows;
    }

    private RawRows tokenize(long rows, Path folder) throws IOException {
        // The separator must be the one that the later stages find.
        SampleJudge judge = canParse() || canConvert()
                ? new TableJudge(
                        template.plan(canParse() ? Stage.PARSE : Stage.CONVERT).grammar())
                : new WidthJudge();
        Tokenizer tokenizer = template.tokenizer();
        return new StageRunner(workspace, template, job(rows, Job.Showing.NOTHING)).tokenize(tokenizer, judge, folder);
    }

    private Datasets run(Stage last, long rows, Job.Showing showing, Path folder) {
        // A mistake in the template is told before one in the input.
        template.plan(last);
        return new StageRunner(workspace, template, job(rows, showing)).run(last, folder);
    }

    private Job job(long rows, Job.Showing showing) {
        List<Job> all = parts();
        Job chosen = all.size() == 1
                ? all.get(0)
                : entry != null && entries().contains(entry)
                        ? all.get(entries().indexOf(entry))
                        : whole().refusedFor(
                                        Refusal.badFile(
                                                "The archive holds " + all.size()
                                                        + " files, each an import of its own. Pick one with ImportProcess.entry, or set tokenizer.zip to sheets."));
        return chosen.reading(rows, monitor, showing);
    }

    /** An archive is unpacked once for all stages. Any other file is looked at anew, since it may have changed. */
    private List<Job> parts() {
        Job whole = whole();
        if (parts.isEmpty() || parts.get(0).entry() == null) {
            parts = workspace.inNewFolder(folder -> {
                List<Job> found = Entries.of(whole, template.tokenizer(), template.limits(), folder);
                if (found.get(0).entry() == null) {
                    Files.delete(folder);
                }
                return found;
            });
        }
        return parts;
    }

    private Job whole() {
        workspace.requireOpen();
        if (facts == null) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE, lacks(Stage.TOKENIZE).get(0));
        }
        if (unread != null || !Files.isRegularFile(requireNonNull(file))) {
            file = copyOfInput(facts);
        }
        return new Job(file, facts, rowLimit, monitor, Job.Showing.NOTHING, null, null, Replacements.NONE);
    }

    /** A stream or a pipe can be read only once, so one that has failed halfway is no input any more. */
    private Path copyOfInput(FileFacts known) {
        InputStream stream = unread;
        unread = null;
        facts = stream == null ? known : null;
        try (InputStream in =
                stream != null ? CloseShieldInputStream.wrap(stream) : Files.newInputStream(requireNonNull(file))) {
            Path copy = workspace.newFolder().resolve("input");
            Files.copy(in, copy);
            facts = known;
            return copy;
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot read " + known.name(), e);
        }
    }
}

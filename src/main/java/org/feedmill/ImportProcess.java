package org.feedmill;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.feedmill.engine.Job;
import org.feedmill.engine.RowCheck;
import org.feedmill.parse.TableJudge;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.SavedText;
import org.feedmill.tokenize.Tokenizer;
import org.feedmill.tokenize.WidthJudge;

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
    private ProcessInput input = new ProcessInput(workspace);
    private long rowLimit = Job.ALL_ROWS;
    private ProgressMonitor monitor = _ -> true;

    /** A process with no input and no template yet. */
    public ImportProcess() {}

    /** Takes a file as the input, in place of any other. Each stage reads it anew; a pipe is copied to disk first. */
    public ImportProcess file(Path file) {
        input = ProcessInput.ofFile(workspace, file);
        return this;
    }

    /**
     * Takes a stream as the input. The first stage to run copies it to disk, and leaves it open.
     *
     * @param fileName what errors, the report and {@code file.name} call it
     * @throws IllegalArgumentException if that name is empty or has a folder
     */
    public ImportProcess stream(InputStream stream, String fileName) {
        if (fileName.isEmpty() || fileName.contains("/") || fileName.contains("\\")) {
            throw new IllegalArgumentException("'" + fileName + "' is not a file's name with no folder");
        }
        input = ProcessInput.ofStream(workspace, stream, fileName);
        return this;
    }

    /**
     * Takes text as the input, as if it had been saved in the encoding of the template given so far.
     *
     * @param fileName as for {@link #stream}
     * @throws FeedmillException of kind {@code SOURCE} if that encoding lacks one of its characters
     */
    public ImportProcess text(String text, String fileName) {
        return stream(SavedText.of(text, template.encoding(), fileName), fileName);
    }

    /** Takes a whole template, in place of any sections given so far. */
    public ImportProcess template(Template whole) {
        template = whole;
        input.forgetUnpacked();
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
     *
     * @throws FeedmillException if the input cannot be read, or the tokenizer's section is wrong
     */
    public List<String> entries() {
        return input.entries(template, monitor);
    }

    /**
     * Picks the one of the {@link #entries()} that the stages read. An archive of just one file needs no such choice.
     *
     * @throws IllegalArgumentException if there is no such entry
     */
    public ImportProcess entry(String name) {
        input.pick(name, template, monitor);
        return this;
    }

    /**
     * Has each stage stop after so many rows: raw rows for the tokenizer, and accepted or rejected records for the others. A result's
     * {@code isComplete()} says whether any were left. {@link Long#MAX_VALUE} lifts the limit.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public ImportProcess rowLimit(long rows) {
        rowLimit = requireRows(rows);
        return this;
    }

    /** Takes the monitor that hears of each stage's progress, and may cancel it. */
    public ImportProcess monitor(ProgressMonitor newMonitor) {
        monitor = newMonitor;
        return this;
    }

    /**
     * What a stage still lacks, a sentence for each: the input, the parser, or the mending of a section. Empty if it can run. Neither the
     * input nor a reference file is opened, so one that is absent shows only then.
     *
     * @param stage {@link Stage#OUTPUT} lacks what {@link Stage#CONVERT} does
     */
    public List<String> lacks(Stage stage) {
        List<String> lacking = new ArrayList<>();
        if (!input.isGiven()) {
            lacking.add(ProcessInput.NONE_GIVEN);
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

    /**
     * Cuts the input into raw rows. With no parser to go by, the separator is the one that gives the most even rows.
     *
     * @throws FeedmillException if the stage {@link #lacks} something, cannot read or write its files, or is cancelled
     */
    public RawRows tokenize() {
        return workspace.inNewFolder(folder -> tokenize(rowLimit, folder));
    }

    /**
     * Reads the input into typed records, as if the template had no converter.
     *
     * @throws FeedmillException as {@link #tokenize()} does
     */
    public Datasets parse() {
        return workspace.inNewFolder(folder -> run(Stage.PARSE, rowLimit, Job.Showing.NOTHING, folder));
    }

    /**
     * Reads the input into the template's datasets. The {@code output} section is not applied: a row that only its format or shape would
     * reject is accepted here, and rejected by {@link #convertTo}.
     *
     * @throws FeedmillException as {@link #tokenize()} does
     */
    public Datasets convert() {
        return workspace.inNewFolder(folder -> run(Stage.CONVERT, rowLimit, Job.Showing.NOTHING, folder));
    }

    /**
     * Writes the datasets in the template's output format into a folder, with the errors, rejects and report, just as {@code
     * feedmill convert -o} does. It reads the whole input, whatever the row limit, and of an archive just one {@link #entry}.
     *
     * @param folder is made if need be; earlier results of the same name in it are replaced or removed
     * @throws FeedmillException as {@link #tokenize()} does, or of kind {@code TARGET} if a result would replace the input
     */
    public Report convertTo(Path folder) {
        // A mistake in the template is told before one in the input.
        template.plan(Stage.CONVERT);
        StageRunner runner = runner(Job.ALL_ROWS, Job.Showing.NOTHING);
        return runner.publish(input.file(), folder);
    }

    /**
     * A stage's first rows as text, with their faults. It reads on only for a total that a rule needs, or the proof that a value does.
     *
     * @param stage {@link Stage#OUTPUT} shows what {@link Stage#CONVERT} does
     * @param rows how many, counted as for {@link #rowLimit}, whose place it takes
     * @throws FeedmillException as {@link #tokenize()} does
     */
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
     * {@code unique}, order, totals, lookups and the proof for a value with two readings, is not checked.
     *
     * @param cells for a fixed-width record, just its text
     * @return its faults, with line 0; none if it is good
     * @throws IllegalArgumentException if the template finds its columns by heading, or a fixed-width record is not one cell
     * @throws FeedmillException of kind {@code TEMPLATE} if the template is wrong or has no parser
     */
    public List<ImportError> check(List<String> cells) {
        return RowCheck.errors(template.plan(Stage.CONVERT), null, cells);
    }

    /** Checks a single row under its header, as {@link #check(List)} does. */
    public List<ImportError> check(List<String> header, List<String> cells) {
        return RowCheck.errors(template.plan(Stage.CONVERT), header, cells);
    }

    /** Deletes the results of every stage. Reading one of them, or running a stage, then throws {@link IllegalStateException}. */
    @Override
    public void close() {
        workspace.close();
    }

    private static long requireRows(long rows) {
        if (rows < 0) {
            throw new IllegalArgumentException("A number of rows cannot be " + rows);
        }
        return rows;
    }

    private RawRows tokenize(long rows, Path folder) throws IOException {
        Tokenizer tokenizer = template.tokenizer();
        return runner(rows, Job.Showing.NOTHING).tokenize(tokenizer, separatorJudge(), folder);
    }

    /** The separator must be the one that the later stages find. */
    private SampleJudge separatorJudge() {
        return Stream.of(Stage.PARSE, Stage.CONVERT)
                .filter(stage -> lacks(stage).isEmpty())
                .findFirst()
                .<SampleJudge>map(stage -> new TableJudge(template.plan(stage).grammar()))
                .orElseGet(WidthJudge::new);
    }

    private Datasets run(Stage last, long rows, Job.Showing showing, Path folder) {
        // A mistake in the template is told before one in the input.
        template.plan(last);
        return runner(rows, showing).run(last, folder);
    }

    private StageRunner runner(long rows, Job.Showing showing) {
        return new StageRunner(workspace, template, input.job(template, monitor).reading(rows, monitor, showing));
    }
}

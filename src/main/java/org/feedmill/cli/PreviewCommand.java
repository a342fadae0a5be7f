package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.feedmill.ImportError;
import org.feedmill.ImportProcess;
import org.feedmill.Preview;
import org.feedmill.RawRows;
import org.feedmill.Stage;
import org.feedmill.Template;
import org.feedmill.config.Setting;
import org.feedmill.write.ErrorWriter;
import org.feedmill.write.PreviewWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill preview}. */
@CommandLine.Command(
        name = "preview",
        description = "Show the first rows of a stage as a table, with their faults marked.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  feedmill preview statement.xlsx",
            "  feedmill preview -t template.yaml --stage parse --rows 50 statement.csv"
        })
final class PreviewCommand implements Callable<Integer> {
    /** The stages that have rows. */
    static final class Stages implements Iterable<String> {
        static final Map<String, Stage> BY_NAME = Stream.of(Stage.TOKENIZE, Stage.PARSE, Stage.CONVERT)
                .collect(Collectors.toMap(Stage::label, stage -> stage));

        @Override
        public Iterator<String> iterator() {
            return BY_NAME.values().stream().sorted().map(Stage::label).iterator();
        }
    }

    private final Terminal terminal;

    @CommandLine.Option(
            names = {"-t", "--template"},
            paramLabel = "TEMPLATE",
            description = "The template's YAML file.")
    @Nullable
    Path template;

    @CommandLine.Option(
            names = "--stage",
            paramLabel = "STAGE",
            completionCandidates = Stages.class,
            description = "One of ${COMPLETION-CANDIDATES}. The default is convert or, with no template, tokenize.")
    @Nullable
    String stageName;

    @CommandLine.Option(names = "--rows", paramLabel = "N", description = "How many rows to show. The default is 20.")
    String rowCount = "20";

    @CommandLine.Option(names = "--json", description = "Print a line of JSON for each row.")
    boolean json;

    @CommandLine.Parameters(paramLabel = "FILE", description = "The file to look into.")
    Path file = Path.of("");

    PreviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Stage stage = stageName != null
                ? Setting.of("--stage", "stage", stageName).choice(Stages.BY_NAME)
                : template == null ? Stage.TOKENIZE : Stage.CONVERT;
        int rows = Setting.of("--rows", "rows", rowCount).number(0, Integer.MAX_VALUE);
        if (template == null && stage != Stage.TOKENIZE) {
            terminal.complain(
                    "--stage " + stageName + " needs a template. 'feedmill infer' writes one; give it with -t.");
            return ExitStatus.WRONG_CALL.code();
        }
        FileArgument.require(file);
        try (ImportProcess process = new ImportProcess().file(file);
                ProgressBar bar = new ProgressBar(terminal, String.valueOf(file.getFileName()))) {
            process.monitor(bar);
            if (template != null) {
                process.template(Template.load(template));
            }
            List<String> entries = process.entries();
            ExitStatus status = entries.isEmpty() ? show(process, stage, rows) : ExitStatus.DELIVERED;
            for (String entry : entries) {
                terminal.tell(entry + " in " + file.getFileName() + ":");
                status = status.or(show(process.entry(entry), stage, rows));
            }
            return status.code();
        }
    }

    private ExitStatus show(ImportProcess process, Stage stage, int rows) throws IOException {
        if (json && stage == Stage.TOKENIZE) {
            return printRaw(process.rowLimit(rows).tokenize());
        }
        Preview preview = process.preview(stage, rows);
        for (Preview.Table table : preview.tables()) {
            if (json) {
                table.rows().forEach(row -> terminal.print(PreviewWriter.line(table, row) + "\n"));
            } else if (preview.tables().size() == 1) {
                PreviewTable.lines(table).forEach(terminal::say);
            } else if (!table.rows().isEmpty()) {
                terminal.say(table.name());
                PreviewTable.lines(table).forEach(terminal::say);
                terminal.say("");
            }
        }
        if (json) {
            print(preview.otherErrors().stream());
        } else {
            preview.errors().forEach(error -> terminal.say("! " + Terminal.describe(error)));
        }
        return ExitStatus.of(preview.status());
    }

    /** Raw rows stream, however many are asked for. */
    private ExitStatus printRaw(RawRows raw) throws IOException {
        raw.rows().forEach(row -> terminal.print(PreviewWriter.line(row) + "\n"));
        print(raw.errors());
        return ExitStatus.of(raw.status());
    }

    private void print(Stream<ImportError> errors) throws IOException {
        try (ErrorWriter writer =
                new ErrorWriter(CloseShieldOutputStream.wrap(terminal.err()), String.valueOf(file.getFileName()))) {
            errors.forEach(error -> Uncheck.accept(writer::write, error));
        }
    }
}

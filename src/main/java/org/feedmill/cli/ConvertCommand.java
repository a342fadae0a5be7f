package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.feedmill.FeedmillException;
import org.feedmill.engine.Engine;
import org.feedmill.engine.Job;
import org.feedmill.engine.Outcome;
import org.feedmill.engine.ResultFolder;
import org.feedmill.template.Plan;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill convert}. */
@CommandLine.Command(
        name = "convert",
        description = "Import files with a template, each on its own.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  feedmill convert -t template.yaml statement.csv",
            "  feedmill convert -t template.yaml -o out inbox/*.xlsx"
        },
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:delivered", "3:partial", "4:refused", "2:a wrong call or template", "1:anything else"})
final class ConvertCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Option(
            names = {"-t", "--template"},
            required = true,
            paramLabel = "TEMPLATE",
            description = "The template's YAML file.")
    Path template = Path.of("");

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for datasets, errors, rejects and reports. Without it, data goes to standard"
                    + " output and errors to standard error.")
    @Nullable
    Path output;

    @CommandLine.Parameters(arity = "1..*", paramLabel = "FILE", description = "The files to import.")
    List<Path> files = new ArrayList<>();

    ConvertCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Plan plan = Plan.load(template);
        Destination destination = output == null
                ? new StreamDestination(terminal)
                : new FolderDestination(new ResultFolder(output, new Engine(plan)));
        Optional<String> clash = destination.clashAmong(
                files.stream().filter(FileArgument::isFile).toList());
        if (clash.isPresent()) {
            terminal.complain(clash.get());
            return ExitStatus.WRONG_CALL.code();
        }
        ExitStatus status = ExitStatus.DELIVERED;
        for (Path file : files) {
            status = status.or(convert(plan, file, destination));
        }
        return status.code();
    }

    private static Scratch scratchFor(Path file, Destination destination) throws IOException {
        FileArgument.require(file);
        return new Scratch(destination.scratchParent());
    }

    private ExitStatus convert(Plan plan, Path file, Destination destination) {
        try (Scratch scratch = scratchFor(file, destination)) {
            ProgressBar bar = new ProgressBar(terminal, String.valueOf(file.getFileName()));
            Job job = scratch.job(file, bar, plan.tokenizer(), plan.tree().limits());
            List<Outcome> outcomes = new Engine(plan).runAll(job, scratch.folder());
            Optional<String> clash = destination.publish(file, outcomes);
            if (clash.isPresent()) {
                terminal.complain(clash.get());
                return ExitStatus.WRONG_CALL;
            }
            outcomes.forEach(outcome -> terminal.tell(Terminal.summary(outcome.report())));
            return outcomes.stream()
                    .map(outcome -> ExitStatus.of(outcome.report().status()))
                    .reduce(ExitStatus.DELIVERED, ExitStatus::or);
        } catch (IOException e) {
            terminal.complain("Cannot write the results of " + file + ": " + FeedmillException.reason(e));
            return ExitStatus.FAULT;
        } catch (FeedmillException e) {
            terminal.complain(String.valueOf(e.getMessage()));
            return ExitStatus.of(e);
        }
    }
}

package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.feedmill.FeedmillException;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.infer.Inference;
import org.feedmill.tokenize.Tokenizers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code feedmill infer}. */
@CommandLine.Command(
        name = "infer",
        description = "Print a template that imports a file, with every convention declared.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  feedmill infer statement.csv > template.yaml",
            "  feedmill infer --encoding windows-1250 statement.csv"
        })
final class InferCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Option(
            names = "--encoding",
            paramLabel = "CHARSET",
            description = "The file's encoding, which is never guessed. The default is UTF-8.")
    @Nullable
    String encoding;

    @CommandLine.Parameters(
            paramLabel = "FILE",
            description = "A delimited text file or a workbook, which may be packed.")
    Path file = Path.of("");

    InferCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        FileArgument.require(file);
        try (Scratch scratch = new Scratch(Scratch.systemFolder());
                ProgressBar bar = new ProgressBar(terminal, String.valueOf(file.getFileName()))) {
            Inference.Result result = Inference.of(
                    scratch.job(file, bar, Tokenizers.read(Section.empty(), Limits.DEFAULTS), Limits.DEFAULTS),
                    encoding == null ? null : Setting.of("--encoding", "encoding", encoding),
                    scratch.folder());
            terminal.print(result.template());
            terminal.tell(Terminal.summary(result.report()));
            return ExitStatus.DELIVERED.code();
        } catch (Refusal refusal) {
            terminal.complain(
                    file + ": " + Terminal.describe(refusal.error()).replace("tokenizer.encoding", "--encoding"));
            return ExitStatus.REFUSED.code();
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in the temporary folder", e);
        }
    }
}

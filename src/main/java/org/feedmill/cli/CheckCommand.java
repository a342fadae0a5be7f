package org.feedmill.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.feedmill.FeedmillException;
import org.feedmill.camel.RoutesCheck;
import picocli.CommandLine;

/** {@code feedmill check}. */
@CommandLine.Command(
        name = "check",
        description = "Check templates and feeds without running them, and tell of each mistake with its line.",
        footerHeading = "%nExamples:%n",
        footer = {"  feedmill check", "  feedmill check template.yaml routes/calls"})
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @CommandLine.Parameters(
            arity = "0..*",
            paramLabel = "PATH",
            description = "A template, a feed or a folder of feeds. The default is the folder that 'run' takes.")
    List<Path> paths = new ArrayList<>();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ExitStatus status = ExitStatus.DELIVERED;
        Set<Path> told = new HashSet<>();
        for (Path path : paths.isEmpty() ? List.of(RoutesOption.folder(null)) : paths) {
            for (RoutesCheck.Finding finding : findingsOf(path)) {
                // Feeds may share a template.
                if (!told.add(finding.file().toAbsolutePath().normalize())) {
                    continue;
                }
                finding.mistakes().forEach(terminal::tell);
                if (finding.mistakes().isEmpty()) {
                    terminal.say(finding.file() + ": ok" + (finding.note().isEmpty() ? "" : "; " + finding.note()));
                } else {
                    status = ExitStatus.WRONG_CALL;
                }
            }
        }
        return status.code();
    }

    private static List<RoutesCheck.Finding> findingsOf(Path path) throws IOException {
        try {
            return Files.exists(path) && RoutesCheck.takes(path)
                    ? RoutesCheck.of(path)
                    : List.of(RoutesCheck.ofTemplate(path));
        } catch (FeedmillException e) {
            return List.of(new RoutesCheck.Finding(path, List.of(String.valueOf(e.getMessage())), ""));
        }
    }
}

package org.feedmill.cli;

import picocli.AutoComplete;
import picocli.CommandLine;

/** {@code feedmill completion}. */
@CommandLine.Command(
        name = "completion",
        description = "Print a script with which bash and zsh complete the commands and their options.",
        footerHeading = "%nExamples:%n",
        footer = "  source <(feedmill completion)")
final class CompletionCommand implements Runnable {
    private final Terminal terminal;
    private final CommandLine all;

    CompletionCommand(Terminal terminal, CommandLine all) {
        this.terminal = terminal;
        this.all = all;
    }

    @Override
    public void run() {
        terminal.print(AutoComplete.bash(all.getCommandName(), all) + "\n");
    }
}

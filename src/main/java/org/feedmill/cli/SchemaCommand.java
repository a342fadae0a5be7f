package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.IOUtils;
import org.feedmill.config.Setting;
import picocli.CommandLine;

/** {@code feedmill schema}. */
@CommandLine.Command(
        name = "schema",
        description = "Print a JSON Schema, with which an editor completes and checks a YAML file.",
        footerHeading = "%nExamples:%n",
        footer = "  feedmill schema template > template.schema.json")
final class SchemaCommand implements Callable<Integer> {
    /** The files that have a schema. */
    static final class Kinds implements Iterable<String> {
        static final Map<String, String> FILES = Map.of(
                "template", "template.schema.json", "feed", "feed.schema.json", "settings", "settings.schema.json");

        @Override
        public Iterator<String> iterator() {
            return FILES.keySet().stream().sorted().iterator();
        }
    }

    private final Terminal terminal;

    @CommandLine.Parameters(
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String kind = "";

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        terminal.print(IOUtils.resourceToString(
                "/org/feedmill/schema/" + Setting.of("schema", "kind", kind).choice(Kinds.FILES), UTF_8));
        return ExitStatus.DELIVERED.code();
    }
}

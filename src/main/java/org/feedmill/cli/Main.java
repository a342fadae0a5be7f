package org.feedmill.cli;

import java.io.PrintStream;
import java.io.PrintWriter;
import org.feedmill.FeedmillException;
import picocli.CommandLine;

/** The {@code feedmill} command. */
@CommandLine.Command(
        name = "feedmill",
        description = "Turns the files that partners send into typed, checked datasets.",
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footerHeading = "%nFrom a partner's file to its data:%n",
        footer = {
            "  feedmill infer statement.csv > template.yaml",
            "  feedmill preview -t template.yaml statement.csv",
            "  feedmill convert -t template.yaml -o out statement.csv"
        })
public final class Main {

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Feedmill " + Main.class.getPackage().getImplementationVersion() + " on Java " + Runtime.version()
            };
        }
    }

    public static void main(String[] args) {
        // Camel's progress is noise here. JAVA_OPTS can ask for it.
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        // What POI finds wrong with a workbook reaches the user as an error of the import.
        quieten("org.apache.poi", "off");
        // Kafka's clients would repeat each second what a feed says once.
        quieten("org.apache.kafka", "off");
        // SQLite's driver would print a stack trace before the message that explains it.
        quieten("org.sqlite", "off");
        // Advice on the style of YAML, and a stop's details, which each feed tells in its own words.
        quieten("org.apache.camel.dsl.yaml.common", "error");
        quieten("org.apache.camel.impl.engine.DefaultShutdownStrategy", "error");
        // Saxon offers itself to all who write XML, as POI does, and takes a second to load.
        System.getProperties()
                .putIfAbsent(
                        "javax.xml.transform.TransformerFactory",
                        "com.sun.org.apache.xalan.internal.xsltc.trax.TransformerFactoryImpl");
        System.exit(run(System.out, System.err, args));
    }

    private static void quieten(String logger, String level) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.log." + logger, level);
    }

    /** Runs a command, and gives its exit status. */
    public static int run(PrintStream out, PrintStream err, String... args) {
        Terminal terminal = new Terminal(out, err);
        try {
            CommandLine all = new CommandLine(new Main());
            return all.addSubcommand(new RunCommand(terminal))
                    .addSubcommand(new ConvertCommand(terminal))
                    .addSubcommand(new PreviewCommand(terminal))
                    .addSubcommand(new InferCommand(terminal))
                    .addSubcommand(new CheckCommand(terminal))
                    .addSubcommand(new StatusCommand(terminal))
                    .addSubcommand(new ReplayCommand(terminal))
                    .addSubcommand(new SchemaCommand(terminal))
                    .addSubcommand(new CompletionCommand(terminal, all))
                    .setExpandAtFiles(false)
                    .setOut(new PrintWriter(out, true, out.charset()))
                    .setErr(new PrintWriter(err, true, err.charset()))
                    .setExecutionExceptionHandler((fault, command, parsed) -> explain(fault, terminal))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            terminal.complain(FeedmillException.OUT_OF_MEMORY);
            return ExitStatus.FAULT.code();
        }
    }

    private static int explain(Exception fault, Terminal terminal) {
        if (fault instanceof FeedmillException known) {
            terminal.complain(String.valueOf(known.getMessage()));
            return ExitStatus.of(known).code();
        }
        terminal.complain("This is a fault in Feedmill; please report it with the lines below.");
        fault.printStackTrace(terminal.err());
        return ExitStatus.FAULT.code();
    }
}

package org.feedmill.bench.interfaces;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.commons.io.function.IOFunction;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Invocation;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.live.Folders;
import org.jspecify.annotations.Nullable;

/**
 * The programs in {@code src/programs}, which embed Feedmill. They are compiled on first use, against what the launcher
 * has built, so that this project needs no installed Feedmill. Their arguments are the template and the input.
 */
final class Programs {
    private static final String PACKAGE = "org.feedmill.bench.programs";

    private final Layout layout;
    private final FeedmillLauncher launcher;
    private final Path template;
    private @Nullable String classPath;

    Programs(Layout layout, FeedmillLauncher launcher, Path template) {
        this.layout = layout;
        this.launcher = launcher;
        this.template = template;
    }

    Contender contender(String name, String mainClass, IOFunction<Path, Outcome> reader) {
        return new Contender() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
                launcher.ensureBuilt(folder);
                List<String> command = List.of(
                        Invocation.JAVA,
                        FeedmillLauncher.HEAP,
                        "-cp",
                        classPath(),
                        PACKAGE + "." + mainClass,
                        template.toString(),
                        input.toString());
                return new Invocation(command, Map.of(), Set.of(0));
            }

            @Override
            public Outcome outcome(Path folder) throws IOException {
                return reader.apply(folder);
            }
        };
    }

    private String classPath() throws IOException {
        if (classPath == null) {
            classPath = compile();
        }
        return classPath;
    }

    /** Returns the class path to run them on. */
    private String compile() throws IOException {
        Path classes = Folders.fresh(layout.home().resolve("target/programs"));
        List<Path> entries = new ArrayList<>(List.of(classes, layout.home().resolve("target/classes")));
        entries.addAll(Folders.entries(layout.libraries()).stream()
                .filter(file -> file.toString().endsWith(".jar"))
                .sorted()
                .toList());
        String path = entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));

        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-XDstringConcat=inline", "-d", classes.toString(), "-cp", path));
        Folders.filesUnder(layout.home().resolve("src/programs")).forEach(source -> arguments.add(source.toString()));
        if (ToolProvider.getSystemJavaCompiler().run(null, System.err, System.err, arguments.toArray(String[]::new))
                != 0) {
            throw new BenchException("the programs in src/programs do not compile against this Feedmill");
        }
        return path;
    }
}

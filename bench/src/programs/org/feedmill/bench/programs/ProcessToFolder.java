package org.feedmill.bench.programs;

import java.nio.file.Path;
import org.feedmill.ImportProcess;
import org.feedmill.Template;

/** {@code ImportProcess} writes the files that {@code convert} does. */
public final class ProcessToFolder {
    private ProcessToFolder() {}

    public static void main(String[] args) {
        try (ImportProcess process =
                new ImportProcess().template(Template.load(Path.of(args[0]))).file(Path.of(args[1]))) {
            process.convertTo(Path.of("out"));
        }
    }
}

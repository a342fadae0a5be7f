package org.feedmill.bench.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.ExitCode;

/** Ends a run against servers. */
public final class Verdict {
    private Verdict() {}

    /** Prints the faults and gives the exit status. The run's folder is kept only if there is a fault to look into. */
    public static int announce(List<String> faults, Path folder) throws IOException {
        if (faults.isEmpty()) {
            System.out.println("No faults.");
            PathUtils.deleteDirectory(folder);
            return ExitCode.OK;
        }
        faults.forEach(fault -> System.out.println("FAULT: " + fault));
        System.out.println("The logs and files are in " + folder);
        return ExitCode.SOFTWARE;
    }
}

package org.feedmill.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/** Describes what the times were measured on. */
public final class Machine {
    /** Linux, then macOS. On ARM, /proc/cpuinfo has no model name. */
    private static final String PRINT_PROCESSOR =
            "LC_ALL=C lscpu | sed -n 's/^ *Model name: *//p' | grep . || sysctl -n machdep.cpu.brand_string";

    private Machine() {}

    public static String hardware() throws IOException, InterruptedException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        return String.format(
                Locale.ROOT,
                "%d cores (%s, %s), %.0f GiB, %s",
                system.getAvailableProcessors(),
                processor(),
                system.getArch(),
                system.getTotalMemorySize() / (double) (1 << 30),
                system.getName());
    }

    public static String jdk() {
        return System.getProperty("java.vm.name") + " " + Runtime.version();
    }

    private static String processor() throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", "-c", PRINT_PROCESSOR)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String names = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return names.lines().findFirst().orElse("unknown processor");
    }
}

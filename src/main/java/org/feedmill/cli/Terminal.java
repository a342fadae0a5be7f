package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.ImportError;
import org.feedmill.Report;

/** The command's two streams. Text from files and their names goes through here, and cannot steer the terminal. */
final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintStream out;
    private final PrintStream err;
    private boolean hasStatus;

    Terminal(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    /** The launcher says so, since Java cannot ask of standard error alone. */
    boolean isInteractive() {
        return Boolean.getBoolean("feedmill.terminal");
    }

    PrintStream out() {
        eraseStatus();
        return out;
    }

    PrintStream err() {
        eraseStatus();
        return err;
    }

    synchronized void say(String line) {
        out().println(printable(line));
    }

    /** Writes a document of YAML or JSON, which has escapes of its own, in UTF-8. */
    void print(String document) {
        out().writeBytes(document.getBytes(UTF_8));
    }

    synchronized void tell(String line) {
        err().println(printable(line));
    }

    void complain(String problem) {
        tell("feedmill: " + problem);
    }

    /** Shows a line that the next output replaces. */
    synchronized void showStatus(String line) {
        err.print(ERASE_LINE + printable(line));
        err.flush();
        hasStatus = true;
    }

    synchronized void eraseStatus() {
        if (hasStatus) {
            err.print(ERASE_LINE);
            err.flush();
            hasStatus = false;
        }
    }

    /** One line on an import, such as {@code calls.csv: partial, 97 accepted, 3 rejected, 1 skipped}. */
    static String summary(Report report) {
        Report.Rows rows = report.rows();
        Report.Origin origin = report.origin();
        return (origin == null ? report.file() : origin.entry() + " in " + origin.archive()) + ": "
                + report.status().label() + ", " + rows.accepted() + " accepted, " + rows.rejected() + " rejected, "
                + rows.skipped() + " skipped" + (report.cause() == null ? "" : ". " + report.cause());
    }

    /** An error with its place, such as {@code Line 3, amount: Expected ...}. */
    static String describe(ImportError error) {
        String place = Stream.of(error.table(), error.line() > 0 ? "line " + error.line() : null, error.column())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        return (place.isEmpty() ? "" : place + ": ") + error.message() + " ("
                + error.code().label() + ")";
    }

    /** Escapes control characters, and those that turn the direction of the text around. */
    static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (Character.isISOControl(character)
                    || (character >= 0x2028 && character <= 0x202E)
                    || (character >= 0x2066 && character <= 0x2069)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(character));
            } else {
                safe.append(character);
            }
        }
        return safe.toString();
    }
}

package org.feedmill.cli;

import java.io.PrintStream;
import java.util.HexFormat;
import org.feedmill.Report;

/** The command's two streams. Text from files and their names goes through here, and cannot steer the terminal. */
record Terminal(PrintStream out, PrintStream err) {

    void say(String line) {
        out.println(printable(line));
    }

    void tell(String line) {
        err.println(printable(line));
    }

    void complain(String problem) {
        tell("feedmill: " + problem);
    }

    /** One line on an import, such as {@code calls.csv: partial, 97 accepted, 3 rejected, 1 skipped}. */
    static String summary(Report report) {
        Report.Rows rows = report.rows();
        Report.Origin origin = report.origin();
        return (origin == null ? report.file() : origin.entry() + " in " + origin.archive()) + ": "
                + report.status().label() + ", " + rows.accepted() + " accepted, " + rows.rejected() + " rejected, "
                + rows.skipped() + " skipped" + (report.cause() == null ? "" : ". " + report.cause());
    }

    private static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (Character.isISOControl(character)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(character));
            } else {
                safe.append(character);
            }
        }
        return safe.toString();
    }
}

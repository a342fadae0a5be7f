package org.feedmill.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.feedmill.cli.Main;

/** A run of the command line in this JVM. */
public record Command(int exit, String out, String err) {

    public static Command run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = Main.run(
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Command(exit, out.toString(UTF_8), err.toString(UTF_8));
    }
}
